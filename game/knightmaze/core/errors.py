"""The errors that a player's input can cause."""

from collections.abc import Collection

from knightmaze.language import tr


class KnightmazeError(ValueError):
    """Bad input. The message is one sentence that names the cause, fit to show a player."""


class IllegalMoveError(KnightmazeError):
    """A square that exists, but to which the rules allow no move."""


class FileInTheWayError(KnightmazeError):
    """The file exists, and the caller may offer to overwrite it."""


def quote(text: str, limit: int = 40) -> str:
    """A user's text made safe for a message: short, on one line, with no control characters."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        allowed = ", ".join(map(str, choices))
        raise KnightmazeError(
            tr(
                "{text} is no choice for {name}: use one of {allowed}.",
                text=quote(str(value)),
                name=name,
                allowed=allowed,
            )
        )
