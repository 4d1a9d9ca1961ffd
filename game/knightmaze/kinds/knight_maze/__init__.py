"""Knight mazes: stepping stones crossed by knight's jumps."""
