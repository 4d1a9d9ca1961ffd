"""Tours in the terminal."""
