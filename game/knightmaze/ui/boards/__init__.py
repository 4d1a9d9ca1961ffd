"""A game in the window, and what the kinds' views are built from."""
