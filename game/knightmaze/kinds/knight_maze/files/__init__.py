"""Knight mazes as text, in files and on paper."""
