"""The middle layer, the same for every kind: attempts, codes, saves, dailies and the editor."""
