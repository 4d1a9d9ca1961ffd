"""The commands that serve every kind, a file each. A kind's own are in its folder."""
