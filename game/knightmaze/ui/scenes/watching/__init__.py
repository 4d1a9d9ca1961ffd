"""Watch: the list of lessons, and the scene that shows one."""
