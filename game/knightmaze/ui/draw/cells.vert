#version 330
uniform vec2 screen;
uniform vec3 grid;  // the first cell's top left pixel, and the size of a cell
out vec2 at;

void main() {
    // One triangle that covers the screen; the scissor box cuts it to the board.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    at = (corner * screen - grid.xy) / grid.z;
}
