"""What commands are built from, and typed play."""
