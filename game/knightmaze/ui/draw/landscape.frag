#version 330
// A place, with the edge and the shadow of a slab if that has any thickness.
#define PLACE 0
#include "glsl/common.glsl"
#include "glsl/place.glsl"
#include "glsl/slab.glsl"

void main() {
    landscape((at - view.xy) * vec2(view.z, -view.z));
    if (slab.w > 0.0) {
        paint *= 1.0 - mix(0.26, 0.45, DUSK) * soft(to_slab(at - vec2(0, slab.w * 2.2)), slab.w * 2.6);
        paint = mix(paint, RIM * vec3(0.6, 0.58, 0.66), inside(to_slab(at - vec2(0, slab.w))));
        paint = mix(paint, RIM, inside(to_slab(at)));
    }
    pixel = vec4(paint, 1.0);
}
