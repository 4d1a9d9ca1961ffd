"""Long work, which the host runs and whose results arrive between two frames."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import Cancelled, Pulse
from knightmaze.ui.host import Workers

T = TypeVar("T")

PATIENCE = 0.3
"""Seconds after which work shows its progress. Quicker work would only flicker."""


class Job(Generic[T]):
    def __init__(
        self,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object],
        workers: Workers,
    ) -> None:
        self.owner: object = None
        """The scene or the game that it stops with, if any."""
        self.share: float | None = None
        self.pending = True
        """Until its result has been handed over, or it is cancelled."""
        self._began = time.monotonic()
        self._done, self._refused, self._workers = done, refused, workers
        self._outcome: tuple[T] | Exception | None = None
        workers.start(partial(self._run, work))

    @property
    def age(self) -> float:
        return time.monotonic() - self._began

    @property
    def slow(self) -> bool:
        return self.pending and self.age > PATIENCE

    def cancel(self) -> None:
        """Stop it. Even a result that is already waiting is dropped."""
        self.pending = False

    def hand_over(self) -> bool:
        """Between frames: pass on the result, if there is one."""
        outcome = self._outcome
        if outcome is None or not self.pending:
            return False
        self.pending = False
        if isinstance(outcome, KnightmazeError):
            self._refused(str(outcome))
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self._done(outcome[0])
        return True

    def _pulse(self, share: float | None) -> None:
        self._workers.give_way()
        if not self.pending:
            raise Cancelled
        self.share = share

    def _run(self, work: Callable[[Pulse], T]) -> None:
        try:
            self._outcome = (work(self._pulse),)
        except Exception as error:
            self._outcome = error


class Jobs:
    def __init__(self, workers: Workers, say: Callable[[str], object]) -> None:
        self._workers, self._say = workers, say
        self.running: list[Job[Any]] = []

    def start(
        self,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None = None,
    ) -> Job[T]:
        """`done` gets the result, or `refused` the sentence for bad input, between two frames."""
        job = Job(work, done, refused or self._say, self._workers)
        self.running.append(job)
        return job

    def hand_over(self) -> bool:
        """Whether any job had something to hand over."""
        try:
            return any([job.hand_over() for job in list(self.running)])  # noqa: C419
        finally:
            self.running = [job for job in self.running if job.pending]

    def cancel_all(self, owner: object = None) -> None:
        """Those of one owner, or else every job."""
        for job in self.running:
            if owner in (None, job.owner):
                job.cancel()


class Slot:
    """Room for one job at a time, so that an answer to an old question never arrives."""

    def __init__(self, jobs: Jobs, owner: object) -> None:
        self._jobs, self._owner = jobs, owner
        self._job: Job[Any] | None = None

    @property
    def job(self) -> Job[Any] | None:
        return self._job if self._job and self._job.pending else None

    @property
    def slow(self) -> Job[Any] | None:
        return self._job if self._job and self._job.slow else None

    def start(
        self,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        self.cancel()
        self._job = self._jobs.start(work, done, refused)
        self._job.owner = self._owner

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
