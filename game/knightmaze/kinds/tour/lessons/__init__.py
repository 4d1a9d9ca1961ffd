"""The knight's strategies, in Watch."""
