"""Mazes and knight's tours, with a coach that is never wrong."""
