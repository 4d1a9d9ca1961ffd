"""The knight's tour: its rules, its heuristics, the exact solver and the coach."""
