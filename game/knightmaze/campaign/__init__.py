"""The levels that come with the game (`journey`), and those that the player has made (`mine`)."""
