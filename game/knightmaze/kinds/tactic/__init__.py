"""Tactics: a tour in progress, and one move to find."""
