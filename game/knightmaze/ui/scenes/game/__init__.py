"""A game from its start to its win, replay and sharing."""
