#version 330
// A board in flat colours, with no place.
#define SHAPE 4
#define RIBBONS 0
#define FOG 0
#define WALLS 0
// A wall an odd number of pixels wide is sharp only if centred on a pixel.
#define WALL_SHIFT (fract(max(radii.x, 0.5)) / grid.z)
#include "glsl/common.glsl"
#include "glsl/maze.glsl"

void main() {
    Probe here = probe(at);
    vec3 colour = mix(colour_of(here.fill), MIST, here.light == 2 ? 0.0 : here.light == 1 ? 0.4 : 1.0);
    vec3 remembered = mix(WALL, FLOOR, 0.55);
#if RIBBONS
    vec3 between = here.fill == 0 ? BEHIND_ALL : here.light == 0 ? MIST : mix(BEHIND_ALL, MIST, 0.55);
    vec3 wall = here.light == 2 ? WALL : remembered;
    vec3 deck = mix(colour, wall, 0.2 * (1.0 - smoothstep(0.0, 0.25, here.crown)));
    colour = with_ribbons(between, here, wall, colour, deck, radii.y);
    // The edge of the maze shows through fog, or it would have no shape.
    colour = mix(colour, FADED, float(here.fill == 0) * cover(here.seam, 1.0));
#elif WALLS
    // A faint seam across each opening lets the cells' shape be read.
    float seen = float(here.light > 0) * smoothstep(8.0, 20.0, grid.z);
    colour = mix(colour, WALL, 0.07 * seen * cover(here.seam, 0.6));
    colour = here.fill == 0 ? BEHIND_ALL : with_trail(colour, here.trail, radii.y);
    colour = mix(colour, remembered, cover(here.wall, radii.x));
    colour = mix(colour, WALL, cover(here.lit_wall, radii.x));
#else
    colour = here.fill == 0 ? BEHIND_ALL : colour;
#endif
    pixel = vec4(colour, 1.0);
}
