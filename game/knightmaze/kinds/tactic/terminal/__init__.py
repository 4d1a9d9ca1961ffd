"""Tactics on the command line."""
