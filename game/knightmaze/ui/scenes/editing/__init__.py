"""The editor, and the player's own levels."""
