"""Prints the template of every message that goes through gettext.

python -m scripts.messages > knightmaze.pot
"""

import sys
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).resolve().parents[1] / "game" / "knightmaze"
KEYWORDS: dict[str, Any] = {"tr": None, "marked": None, "trn": (1, 2), "trc": ((1, "c"), 2)}


def extract() -> Catalog:
    catalogue = Catalog(project="knightmaze")
    for file, line, message, notes, context in extract_from_dir(
        PACKAGE, keywords=KEYWORDS, comment_tags=["Translators:"]
    ):
        catalogue.add(message, locations=[(file, line)], auto_comments=notes, context=context)
    return catalogue


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract(), width=100, include_lineno=False)
