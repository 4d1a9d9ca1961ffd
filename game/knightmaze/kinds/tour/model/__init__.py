"""Tours: the rules and the algorithms, with no input or output."""
