"""Knight mazes in the window."""
