"""The languages on offer: English, and one for each .po file in this folder."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from knightmaze.language import ENGLISH, Language
from knightmaze.language.numerals import AS_IN_ENGLISH, Separators

FOLDER = Path(__file__).parent


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH.code, *sorted(path.stem for path in FOLDER.glob("*.po"))


@cache
def load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    import polib

    file = polib.pofile(FOLDER / f"{code}.po", encoding="utf-8")
    catalogue = GNUTranslations(BytesIO(file.to_binary()))
    separators = Separators.shown_by(file.metadata.get("X-Number", AS_IN_ENGLISH.sample))
    return Language(code, catalogue, file.metadata.get("X-Direction") == "rtl", separators)


def matching(tag: str) -> str | None:
    """The language on offer for a tag such as `uk-UA` or `ar_EG.UTF-8`."""
    exact = tag.strip().partition(".")[0].replace("-", "_")
    return next((name for name in (exact, exact.split("_")[0].lower()) if name in codes()), None)


def best(tags: Iterable[str]) -> Language:
    """The first that is on offer, or else English."""
    return load(next(filter(None, map(matching, tags)), ENGLISH.code))
