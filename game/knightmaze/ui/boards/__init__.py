"""How each kind of puzzle is looked at and played."""
