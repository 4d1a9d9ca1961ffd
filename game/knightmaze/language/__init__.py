"""The player's language: translated sentences, lists and times."""
