"""Mazes: their rules, generators and solvers."""
