"""Ice: a room with rocks, in which you slide until something stops you."""
