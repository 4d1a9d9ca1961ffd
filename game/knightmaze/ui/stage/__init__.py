"""A board on the screen, whatever its kind."""
