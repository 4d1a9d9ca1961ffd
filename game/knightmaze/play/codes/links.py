"""A link is a site's address, # and a code. Reading one needs nothing: codes are found in text."""

import re

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.language import tr

LONGEST_ADDRESS = 200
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


def link(site: str, code: str) -> str:
    """Without a site, the code itself."""
    return f"{site}#{code}" if site else code
