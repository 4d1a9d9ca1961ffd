"""Mazes and knight's tours, with a coach that is never wrong.

The names in `__all__` are the whole Python API (docs/api.md). Submodules may change freely.
"""

# Stands in for typing's, which takes longer to import than all the rest of this file.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from knightmaze.api import (
        Animation,
        Check,
        Hint,
        KnightmazeError,
        Level,
        Solution,
        animate,
        check,
        decode,
        encode,
        hint,
        make_clue_tour,
        make_knight_maze,
        make_maze,
        make_puzzle_board,
        make_tactic,
        make_tour,
        read_file,
        read_text,
        solve,
    )

    __version__: str
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            from importlib.metadata import version

            return version("knightmaze")
        if name not in __all__:
            raise AttributeError(f"module 'knightmaze' has no attribute {name!r}")
        from knightmaze import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__all__ = [
    "Animation",
    "Check",
    "Hint",
    "KnightmazeError",
    "Level",
    "Solution",
    "animate",
    "check",
    "decode",
    "encode",
    "hint",
    "make_clue_tour",
    "make_knight_maze",
    "make_maze",
    "make_puzzle_board",
    "make_tactic",
    "make_tour",
    "read_file",
    "read_text",
    "solve",
]
