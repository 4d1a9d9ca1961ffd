"""One file for each screen or dialog."""
