"""The desktop host. It alone knows Arcade, pyglet, Pillow's lettering and threads."""
