from itertools import count
from types import SimpleNamespace

import pytest

from knightmaze.browser import workers
from knightmaze.ui.jobs import Jobs


@pytest.fixture
def page(monkeypatch):
    """Every pulse is overdue."""
    monkeypatch.setattr(workers, "time", SimpleNamespace(monotonic=count().__next__))
    page = SimpleNamespace(rung=False, frames=0, results=[])

    def keep_alive():
        page.frames += 1
        page.jobs.hand_over()

    page.workers = workers.Restarting(SimpleNamespace(is_rung=lambda: page.rung), keep_alive)
    page.jobs = Jobs(page.workers, pytest.fail)
    page.start = lambda work: page.jobs.start(work, page.results.append, pytest.fail)
    return page


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_input_interrupts_work_which_then_begins_again_or_is_cancelled(page, is_cancelled):
    steps = []

    def work(pulse):
        for step in range(3):
            page.rung = len(steps) == 2 and step == 2
            pulse(None)
            steps.append(step)
        return "done"

    job = page.start(work)
    page.workers.run_next()
    assert (steps, page.frames) == ([0, 1], 2)
    if is_cancelled:
        job.cancel()
    page.workers.run_next()
    page.jobs.hand_over()
    assert page.results == ([] if is_cancelled else ["done"])
    assert not page.workers.waiting


def test_a_quick_job_does_not_wait_for_a_long_one(page):
    def long(pulse):
        page.start(lambda _: "quick")
        pulse(None)
        pulse(None)
        return list(page.results)

    page.start(long)
    page.workers.run_next()
    page.jobs.hand_over()
    assert page.results == ["quick", ["quick"]]


def test_jobs_take_turns_when_input_keeps_coming(page):
    def endless(pulse):
        while True:
            pulse(None)

    page.start(lambda _: "quick")
    page.start(endless)
    page.rung = True
    page.workers.run_next()
    page.workers.run_next()
    page.jobs.hand_over()
    assert page.results == ["quick"]
