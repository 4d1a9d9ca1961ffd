"""Running the command that the user typed, within limits, and ending all that it started."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

MOST_BYTES = 8 * 2**20
_SECONDS_A_LOOK = 0.005


class Ended(NamedTuple):
    status: int | None
    """None if it had to be stopped."""
    output: bytes
    errors: bytes
    """The end of what it wrote to standard error."""
    seconds: float
    is_flood: bool


def run(command: Sequence[str], folder: Path, text: str, time_limit: float) -> Ended:
    """Its streams are files, so nothing waits on a program that does not read or close them."""
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)

        def is_flood() -> bool:
            return sum(os.fstat(each.fileno()).st_size for each in (output, errors)) > MOST_BYTES

        began, status = time.monotonic(), None
        with _started(command, cwd=folder, stdin=given, stdout=output, stderr=errors) as process:
            while status is None and time.monotonic() - began < time_limit and not is_flood():
                with suppress(subprocess.TimeoutExpired):
                    status = process.wait(_SECONDS_A_LOOK)
            seconds = time.monotonic() - began
        output.seek(0)
        errors.seek(max(errors.seek(0, os.SEEK_END) - 2**18, 0))
        return Ended(status, output.read(MOST_BYTES), errors.read(2**18), seconds, is_flood())


if sys.platform == "win32":
    _SUSPENDED, _EXTENDED_LIMITS, _ALL_ACCESS = 0x4, 9, 0x1F0FFF
    _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x400, 0x2000

    @contextmanager
    def _started(command: Sequence[str], **streams: Any) -> Iterator[subprocess.Popen[bytes]]:
        """In a job, which takes in every descendant and ends them all when it is closed."""
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        with ExitStack() as cleanup:
            flags = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            process = subprocess.Popen(command, creationflags=flags, **streams)
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            cleanup.callback(kernel.CloseHandle, job := handle(kernel.CreateJobObjectW(None, None)))
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, whose fifth word is its flags.
            limits = (ctypes.c_uint32 * 36)(0, 0, 0, 0, _NO_CRASH_DIALOG | _KILL_ON_CLOSE)
            kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            own = handle(kernel.OpenProcess(_ALL_ACCESS, False, process.pid))
            cleanup.callback(kernel.CloseHandle, own)
            kernel.AssignProcessToJobObject(job, own)
            ctypes.WinDLL("ntdll").NtResumeProcess(own)
            yield process

else:
    _ADOPT_ORPHANS = 36
    """Linux's PR_SET_CHILD_SUBREAPER."""

    @contextmanager
    def _started(command: Sequence[str], **streams: Any) -> Iterator[subprocess.Popen[bytes]]:
        """In a process group. Ctrl+C and a closed terminal do not reach it there, only us."""
        with ExitStack() as cleanup:
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) == signal.SIG_DFL:  # Not under nohup.
                    signal.signal(number, signal.default_int_handler)
                    cleanup.callback(signal.signal, number, signal.SIG_DFL)
            if sys.platform == "linux":
                cleanup.enter_context(_ending_orphans())
            process = subprocess.Popen(command, start_new_session=True, **streams)
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    @contextmanager
    def _ending_orphans() -> Iterator[None]:
        """A descendant that has left the group becomes our own child when its parent ends."""

        def children() -> set[str]:
            lists = Path("/proc/self/task").glob(f"{os.getpid()}/children")  # Not in every kernel.
            return {child for each in lists for child in each.read_text().split()}

        prctl, before = ctypes.CDLL(None).prctl, children()
        prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
        try:
            yield
        finally:
            while orphans := children() - before:
                for orphan in map(int, orphans):
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)
            prctl(_ADOPT_ORPHANS, 0, 0, 0, 0)
