"""A link is a site's address, # and a code, and perhaps `&title=` and what its maker calls it."""

import re

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.language import tr

LONGEST_ADDRESS = 200
LONGEST_TITLE = 80
_TITLE = re.compile(r"&(?:amp;)?title=([^\s&<>\"]*)")
_ADDRESS = re.compile(r"(?i:https?)://[\w\[][\w.:\[\]-]*(/[^\s<>\"\\]*)?")


def site_address(text: str) -> str:
    """The address of a published site, from that or from any link to it. Empty stays empty."""
    address = text.strip().partition("#")[0]
    match = (
        len(address) <= LONGEST_ADDRESS and address.isprintable() and _ADDRESS.fullmatch(address)
    )
    if match:
        return address if match[1] else f"{address}/"
    if not text.strip():
        return ""
    raise KnightmazeError(
        tr(
            "{text} is not a site's address: one begins with https:// and has no spaces,"
            " in at most {most} characters.",
            text=quote(text),
            most=LONGEST_ADDRESS,
        )
    )


def link(site: str, code: str, title: str = "") -> str:
    """Without a site, the code itself."""
    if not site:
        return code
    return f"{site}#{code}&title={escape(title[:LONGEST_TITLE])}" if title else f"{site}#{code}"


def escape(text: str) -> str:
    """With the marks that a chat would take for the end of a link, or for emphasis."""
    from urllib.parse import quote as escaped  # It is slow to load, and most codes are no link.

    marks = {ord(mark): f"%{ord(mark):02X}" for mark in "._~"}
    return escaped(text, safe="", errors="replace").translate(marks)


def split_title(text: str) -> tuple[str, str]:
    """A text without a link's title, and that title: one line of printable characters."""
    if not (found := _TITLE.search(text)):
        return text, ""
    from urllib.parse import unquote

    # Its own punctuation is escaped, so this belongs to a sentence around the link.
    title = unquote(found[1].rstrip(".,;:!?)]'*_")[: 12 * LONGEST_TITLE])
    words = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in title).split()
    return _TITLE.sub(" ", text), " ".join(words)[:LONGEST_TITLE]
