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
    float banks = 0.7 * noise(at * vec2(0.22, 0.5)) + 0.3 * noise(at * vec2(0.7, 1.3));
    float layers = (smoothstep(0.44, 0.5, banks) + smoothstep(0.6, 0.66, banks) + banks) / 3.0;
    vec3 mist = mix(MIST, mix(vec3(1), LOW, DUSK), layers * 0.3);
    vec3 lit = colour * mix(vec3(1.03, 1.0, 0.93), vec3(1.3, 1.12, 0.82), DUSK);
    return mix(mix(mist, mix(MIST, map, 0.55), glow.x), lit, glow.y);
}

void main() {
    keep_to_slab();
    Probe here = probe(at);
    vec3 ground = floor_of(colour_of(here.fill), at), bare = bare_rim();
    float trail = max(radii.y * 0.68, 0.6), radius = max(WALL_HALF * grid.z, 0.5);
#if RIBBONS
    vec3 moat = WATER * (1.0 - 0.5 * soft(here.way.x - radii.z / grid.z, 0.13));
    ground = mix(ground, WALL, 0.3 * DUSK);
    // A bridge is of planks, which lie across the way over it.
    float along = sqrt(max(here.crown, 0.0)), seam = cover(abs(fract(along * 6.4) - 0.5) / 6.4, 0.6);
    vec3 planks = mix(vec3(0.85, 0.64, 0.4), vec3(0.6, 0.42, 0.27), DUSK) * (1.0 - 0.4 * along - 0.25 * seam);
    vec3 deck = mix(ground, planks, inside(along - 0.47));
    vec3 colour = with_ribbons(moat, here, top_of(WALL, at, 0.05) * (1.0 + 0.2 * DUSK), ground, deck, trail), map = colour;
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
    vec3 map = mix(with_trail(ground, here.trail, trail), WALL * (0.7 + 0.3 * cap), max(side, cap));
    float shown = here.fill == 0 ? max(side, cap) : 1.0;
    // The outer wall shows through fog, or the maze would have no shape.
    here.glow.x = max(here.glow.x, max(cap * float(above.fill == 0), float(here.fill == 0)));
#endif
#if FOG
    colour = mix(colour, by_lantern(colour, here.glow, map), shown);
#endif
    finish(colour);
}
