"""What to draw, in cells and inks. The window, paper, GIFs and the terminal all draw from this."""
