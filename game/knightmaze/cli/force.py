"""The offer of `--force`, where a command would write over a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.write.atomic import FileInTheWayError


@contextmanager
def offering_force() -> Iterator[None]:
    try:
        yield
    except FileInTheWayError as error:
        raise KnightmazeError(f"{str(error).rstrip('.')}: add --force to overwrite it.") from None
