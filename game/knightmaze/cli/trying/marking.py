"""One program on every case of a task: how each run ended, and what its answer is worth."""

import re
import shutil
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from knightmaze.cli.trying import process
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import OutOfTime, within
from knightmaze.formats.judging.rules import Finding, Result
from knightmaze.formats.judging.tasks import Case
from knightmaze.formats.lines import plain
from knightmaze.formats.paths import quote_path

_SECONDS_TO_JUDGE, _SECONDS_TO_EXPLAIN = 60, 5
_ERROR = re.compile(
    r"^(?:\S.*(?:error|exception|assert|panic)|error|exception|assert| *what\()", re.I
)
_SQUARE = re.compile(r"(?<![\w'])[a-z]{1,2}[0-9]{1,3}\b")


class CannotStartError(KnightmazeError):
    """The command names nothing that can be run."""


class CaseMark(NamedTuple):
    case: Case
    result: Result | Literal["crashed", "timed-out"]
    reason: str
    seconds: float = 0
    errors: Sequence[str] = ()
    """The lines that the program wrote to standard error."""
    finding: Finding | None = None

    @property
    def level(self) -> Level | None:
        """As far as the answer took it."""
        return (self.finding and self.finding.level) or self.case.level

    def explained(self) -> "CaseMark":
        """A wrong answer's reason goes on to say where it went wrong, in the program's terms."""
        if self.result == "correct" or not self.finding:
            return self
        reason = f"{self.reason} {self.case.explain(self.finding, within(_SECONDS_TO_EXPLAIN))}"
        places = []
        for name in dict.fromkeys(_SQUARE.findall(reason)):
            with suppress(KnightmazeError):
                places.append(f"{name} is {self.case.spot(self.case.grid.square(name))[::-1]}")
        legend = f" As {self.case.pair}, {', '.join(places)}." * bool(places)
        return self._replace(reason=plain(reason + legend))


@dataclass(frozen=True)
class Exam:
    command: Sequence[str]
    cases: Sequence[Case]
    time_limit: float
    wants_shortest: bool

    def marks(self, folder: Path) -> Iterator[CaseMark]:
        command = [find_program(self.command[0], folder), *self.command[1:]]
        right: dict[str, Finding] = {}
        for case in self.cases:
            try:
                ended = process.run(command, folder, case.input, self.time_limit)
            except OSError as error:
                cause = f"Cannot run {quote_path(self.command[0])}: {error.strerror}."
                raise CannotStartError(cause) from None
            mark = self._mark(case, ended, right)
            if mark.finding and mark.result == "correct":
                right[case.input] = mark.finding
            yield mark

    def _mark(self, case: Case, ended: process.Ended, right: dict[str, Finding]) -> CaseMark:
        errors = ended.errors.decode(errors="replace").splitlines()
        mark = CaseMark(case, "unreadable", "", ended.seconds, errors)
        if ended.is_flood:
            most = process.MOST_BYTES // 2**20
            return mark._replace(reason=f"It printed more than the limit of {most} MB.")
        if ended.status is None:
            reason = f"It was stopped after {self.time_limit:g} s."
            return mark._replace(result="timed-out", reason=reason)
        if ended.status:
            return mark._replace(result="crashed", reason=_crash(ended.status, errors))
        if not ended.output.strip():
            return mark._replace(reason="It printed nothing.")
        try:
            found = case.judge(ended.output, right, within(_SECONDS_TO_JUDGE))
        except OutOfTime:
            return mark._replace(reason="It printed too much to search for an answer.")
        if self.wants_shortest and found.result == "correct" and found.steps != found.shortest:
            found = replace(found, result="illegal")
        return mark._replace(result=found.result, reason=found.reason, finding=found)


def find_program(name: str, folder: Path) -> str:
    """A path such as ./a.out leads from the folder. A bare name is never looked for there."""
    if not (found := shutil.which(name if Path(name).name == name else folder.absolute() / name)):
        advice = "name its language first, like python tour.py, or write ./NAME"
        cause = advice if shutil.which(folder.absolute() / name, 0) else "there is no such program"
        raise CannotStartError(f"Cannot run {quote_path(name)}: {cause}.")
    return str(Path(found).absolute())


def _crash(status: int, errors: Sequence[str]) -> str:
    if status < 0:
        ending = f"It was ended by signal {-status} ({signal.strsignal(-status)})"
    else:
        ending = f"It ended with status {status if status < 256 else hex(status)}, not 0"
    likely = [line for line in errors if _ERROR.match(line[:300])] or errors
    said = next((plain(line)[:200] for line in likely[::-1] if line.strip()), "")
    return f"{ending}: {said.rstrip('.')}." if said else f"{ending}."
