"""Drawing: scenes describe a frame on a canvas, and the renderer hands it to OpenGL."""
