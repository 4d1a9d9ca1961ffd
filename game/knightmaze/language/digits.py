"""Numbers as they are typed in any script."""

import re

_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")


def in_western_digits(text: str) -> str:
    return _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), text)
