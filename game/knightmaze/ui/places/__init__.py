"""The places in which levels are set: their colours, their scenery, and the knight's looks."""
