"""What the player has done: dailies, the record, the gallery and saved games."""
