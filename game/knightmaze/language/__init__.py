"""The player's language. Every sentence that is shown goes through here, whole.

Values are named fields, so that a translation can put them where its grammar wants them:

    tr("There is no stone on {square}.", square=name)
    trn("{count:,} move left.", "{count:,} moves left.", moves)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

from knightmaze.language.numerals import AS_IN_ENGLISH, Separators


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations
    is_right_to_left: bool = False
    separators: Separators = AS_IN_ENGLISH


ENGLISH = Language("en", NullTranslations())
_usual = ENGLISH
_for_now: ContextVar[Language] = ContextVar("language")


def use(language: Language) -> None:
    """Speak it from now on. Until then everything is in English."""
    global _usual
    _usual = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Speak it within the block, and in this thread alone."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def current() -> Language:
    return _for_now.get(_usual)


def is_right_to_left() -> bool:
    return current().is_right_to_left


def tr(message: str, /, **fields: object) -> str:
    # gettext keeps a catalogue's header under the empty message.
    return _filled(message and current().catalogue.gettext(message), fields)


def trn(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form of a message that goes with `count`, which is also a field."""
    return _filled(current().catalogue.ngettext(one, many, count), {"count": count, **fields})


def trc(context: str, message: str, /, **fields: object) -> str:
    """For an English word that means several things, such as "Start" or "Back"."""
    return _filled(current().catalogue.pgettext(context, message), fields)


def marked(message: str) -> str:
    """A message that is declared on import, and goes through `tr` when it is shown."""
    return message


def _filled(message: str, fields: dict[str, object]) -> str:
    language = current()
    if language.separators != AS_IN_ENGLISH:
        fields = language.separators.applied(fields)
    if language.is_right_to_left:
        from knightmaze.language.direction import filled_right_to_left

        return filled_right_to_left(message, fields)
    return message.format_map(fields) if fields else message
