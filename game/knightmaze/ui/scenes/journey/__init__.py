"""The campaign on screen: its map, each stop's levels, and the endings."""
