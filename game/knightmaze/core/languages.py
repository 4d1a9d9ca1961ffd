"""A language as a person asks for it."""

from knightmaze.core.errors import check_choice
from knightmaze.language import catalogues


def named(tag: str) -> str:
    """The code on offer for `uk`, `UK` or `uk_UA.UTF-8`."""
    code = catalogues.matching(tag) or tag
    check_choice("language", code, catalogues.codes())
    return code
