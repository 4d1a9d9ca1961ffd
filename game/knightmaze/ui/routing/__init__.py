"""Where the player is, and the ways from one scene to another."""
