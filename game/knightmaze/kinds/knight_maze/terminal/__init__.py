"""Knight mazes in the terminal."""
