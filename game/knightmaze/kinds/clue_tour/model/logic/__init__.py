"""Reasoning about a clue tour. Nothing here knows of moves, players or screens."""
