#version 330
uniform vec2 screen;
in vec4 place;   // centre, half size
in vec4 shape;   // direction, corner radius, stroke
in vec4 sprite;  // x, y, width and height in the atlas; no width for a plain shape
in vec4 colour;
out vec4 at;     // from the centre, then in the atlas
flat out vec4 box;
flat out vec4 tint;

void main() {
    bool plain = sprite.z == 0.0;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 local = (corner * 2.0 - 1.0) * (place.zw + (plain ? 0.5 : 0.0));
    vec2 pixel = place.xy + local.x * shape.xy + local.y * vec2(-shape.y, shape.x);
    gl_Position = vec4(pixel / screen * 2.0 - 1.0, 0.0, 1.0);
    at = vec4(local, sprite.xy + corner * sprite.zw);
    box = vec4(place.zw - shape.z, shape.z, plain ? shape.w : -1.0);
    tint = vec4(colour.rgb / 255.0, colour.a);
}
