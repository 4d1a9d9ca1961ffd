"""Ice in files."""
