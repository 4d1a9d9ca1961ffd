"""Scenes, widgets and the frame as plain data. It knows no platform: see `host` and `shell`."""
