"""Clue tours: some move numbers are given, and exactly one knight's tour fits them."""
