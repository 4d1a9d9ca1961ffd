"""Drawing: scenes describe a frame on a canvas, and the renderer hands it to OpenGL."""

from pathlib import Path

SHADERS = Path(__file__).parent
"""Where every host finds the shaders."""
