#version 330
uniform sampler2D atlas;
in vec4 at;
flat in vec4 box;  // half size less the radius, radius, stroke (-1 for a sprite, -2 less any blur)
flat in vec4 tint;
out vec4 pixel;

void main() {
    float cover;
    if (box.w == -1.0) {
        cover = textureLod(atlas, at.zw / vec2(textureSize(atlas, 0)), 0.0).r;
    } else {
        vec2 beyond = abs(at.xy) - box.xy;
        float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
        cover = clamp(0.5 - outside, 0.0, 1.0);
        if (box.w > 0.0) cover *= clamp(0.5 + outside + box.w, 0.0, 1.0);
        if (box.w < 0.0) {
            float depth = clamp(outside / (box.w + 2.0), 0.0, 1.0);
            cover = depth * depth;
        }
    }
    pixel = vec4(tint.rgb, tint.a * cover);
}
