#version 330
// A place with no board in it.
#define PLACE 0
#include "glsl/common.glsl"
#include "glsl/place.glsl"

void main() {
    pixel = vec4(surround(), 1.0);
}
