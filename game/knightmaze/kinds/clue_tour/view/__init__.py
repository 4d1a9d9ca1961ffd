"""Playing a clue tour in the window."""
