// `probe`, for the shape of maze that is being drawn.
uniform vec4 radii;  // in pixels, half the width of a wall, the trail, a ribbon and its floor
#if SHAPE == UNTILED
#include "glsl/squares.glsl"
#else
#include "glsl/tiles.glsl"
#endif

vec3 with_trail(vec3 colour, vec2 trail, float radius) {
    colour = mix(colour, FADED, cover(trail.y, radius * 0.6));
    return mix(colour, TRAIL, cover(trail.x, radius));
}

// A woven maze is drawn as ribbons: a thin wall leaves no room to show one way under another.
vec3 with_ribbons(vec3 colour, Probe here, vec3 wall, vec3 fill, vec3 deck, float trail) {
    colour = mix(colour, wall, cover(here.way.x, radii.z));
    colour = with_trail(mix(colour, fill, cover(here.way.x, radii.w)), here.trail, trail);
    // The deck shades the way beneath it.
    float beside = here.way.y - radii.z / grid.z;
    colour *= 1.0 - 0.65 * (1.0 - smoothstep(-0.05, 0.2, beside)) * cover(here.way.x, radii.z);
    colour = mix(colour, wall, cover(here.way.y, radii.z));
    colour = mix(colour, deck, cover(here.way.y, radii.w));
    return with_trail(colour, here.deck_trail, trail);
}
