"""Share codes: a level as one word-like line of text that means the same for ever."""

from knightmaze.play.codes.grammar import decode, encode, looks_like_code
from knightmaze.play.codes.key import level_key

__all__ = ["decode", "encode", "level_key", "looks_like_code"]
