"""The text of the shaders, for any host."""

import re
from functools import cache
from pathlib import Path

SHADERS = Path(__file__).parent
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


@cache
def fragment_source(shader: str, defines: tuple[tuple[str, int], ...]) -> str:
    """GLSL 3.30, which is also ES 3.00 but for its first line."""
    text = (SHADERS / f"{shader}.frag").read_text("utf-8")
    for name, value in defines:
        text = re.sub(rf"(?m)^#define {name} .*$", f"#define {name} {value}", text)
    return _joined(text)


def _joined(text: str) -> str:
    return _INCLUDE.sub(lambda part: _joined((SHADERS / part[1]).read_text("utf-8")), text)
