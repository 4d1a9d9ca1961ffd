"""The browser's host. It runs under Pyodide in a worker, and site/src is the page around it."""

from knightmaze.kinds import register_kinds

register_kinds()
