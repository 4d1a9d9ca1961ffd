#version 330
// A maze in its place. A wall's top is its foot, moved up the screen.
#define PLACE 0
#define SHAPE 4
#define RIBBONS 0
#define FOG 0
#define WALL_SHIFT 0.0
#include "glsl/common.glsl"
#include "glsl/place.glsl"
#include "glsl/slab.glsl"
#include "glsl/maze.glsl"

// In sight is warm, and what was seen is a dim map.
vec3 by_lantern(vec3 colour, vec2 glow, vec3 map) {
    vec3 mist = MIST * (1.0 + (noise(at * 0.45) - 0.5) * mix(0.1, 0.45, DUSK));
    vec3 lit = colour * mix(vec3(1.03, 1.0, 0.93), vec3(1.3, 1.12, 0.82), DUSK);
    return mix(mix(mist, mix(mist, map, 0.5), glow.x), lit, glow.y);
}

void main() {
    Probe here = probe(at);
    vec3 ground = floor_of(colour_of(here.fill), at), bare = RIM;
    float trail = max(radii.y * 0.68, 0.6), radius = max(WALL_HALF * grid.z, 0.5);
    if (here.fill == 0) bare = bare_slab();
#if RIBBONS
    vec3 moat = WATER * (1.0 - 0.4 * soft(here.way.x - radii.z / grid.z, 0.13));
    vec3 colour = with_ribbons(moat, here, top_of(WALL, at, 0.05), ground, trail), map = colour;
    float shown = float(here.fill != 0);
    colour = here.fill == 0 ? bare : colour;
#else
    float height = WALL_HEIGHT * smoothstep(5.0, 14.0, grid.z);
    Probe above = probe(at + vec2(0, height));
    float wobble = roughness(at) * fine(), foot = here.wall + wobble, top = above.wall + wobble;
    ground = mix(ground, WALL, 0.12 * fine() * cover(here.seam, 0.6));
    vec3 colour = here.fill == 0 ? bare : ground;
    colour *= 1.0 - mix(0.2, 0.38, DUSK) * soft(here.wall - WALL_HALF - 0.04, 0.13) * fine();
    colour = with_trail(colour, here.trail, trail);
    float side = cover(min(foot, (foot + top) / 2.0), radius), cap = cover(top, radius);
    vec3 stuff = top_of(WALL, at, WALL_HALF - top);
    colour = mix(colour, stuff * mix(vec3(0.62, 0.66, 0.72), vec3(0.48, 0.52, 0.6), DUSK), side);
    // Light falls on the edge that is further from the foot.
    float edge = (1.0 - cover(top, radius - 1.2 - 0.012 * grid.z)) * smoothstep(0.0, 0.05, foot - top);
    colour = mix(colour, mix(stuff, vec3(1), 0.24 * edge * fine()), cap);
    vec3 map = mix(with_trail(ground, here.trail, trail), WALL, cap);
    float shown = here.fill == 0 ? max(side, cap) * here.glow.x : 1.0;
#endif
#if FOG
    colour = mix(colour, by_lantern(colour, here.glow, map), shown);
#endif
    pixel = vec4(colour, 1.0);
}
