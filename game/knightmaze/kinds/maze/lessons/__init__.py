"""Searching, carving and solving, in Watch."""
