"""Levels in and out of files, text and paper."""
