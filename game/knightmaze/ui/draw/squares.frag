#version 330
// A board of squares in its place. A cell's second byte has its sides that face another hole, and
// its third what lies on it.
#define PLACE 5
#define SHAPE 4
#define FOG 0
#define WALL_SHIFT 0.0
#define ROCK 1
#define SNOW 2
#include "glsl/common.glsl"
#include "glsl/place.glsl"
#include "glsl/slab.glsl"
#include "glsl/squares.glsl"

// A pit with a far wall, too dark and too deep to pass for a square.
vec3 hole(vec2 p, int joined) {
    vec4 edges = vec4(0.5 + p.x, 0.5 - p.x, 0.5 + p.y, 0.5 - p.y);
    edges += vec4(notEqual(joined & ivec4(1, 2, 4, 8), ivec4(0)));
    vec3 wall = mix(RIM, NEAR, 0.7 * step(0.6, RIM.g)) * 1.15, depth = mix(wall, HIGH, 0.3) * 0.26;
    vec3 colour = mix(depth, wall * (0.92 + 0.08 * wave(edges.z * 14.0)), inside(edges.z - 0.3) * (1.0 - edges.z * 2.2));
    colour = mix(colour, wall * 0.6, inside(min(edges.x, edges.y) - 0.07) * 0.6);
    return mix(colour, RIM * 0.4, inside(min(min(edges.x, edges.y), edges.w) - 0.025));
}

vec3 with_rock(vec3 colour, vec2 p, vec3 luck) {
    colour *= 1.0 - 0.3 * soft(oval(p - vec2(0.02, 0.25), vec2(0.4, 0.18)), 0.05);
    // The nearest of seven planes is both its outline and its facet.
    float edge = p.y - 0.34, lit = -0.6;
    for (int n = 0; n < 7; n++) {
        float angle = TAU * (float(n) + luck.x + 0.45 * wave(luck.y + float(n) * 0.37)) / 7.0;
        vec2 normal = vec2(cos(angle), sin(angle));
        float beyond = dot(p - vec2(0, 0.02), normal) - 0.35 - 0.04 * wave(luck.z + float(n) * 0.61);
        lit = beyond > edge ? dot(normal, vec2(-0.6, -0.8)) : lit;
        edge = max(edge, beyond);
    }
    vec3 stone = vec3(0.29, 0.34, 0.46) * (1.0 + 0.3 * lit);
    stone = mix(stone, vec3(0.42, 0.48, 0.6), inside(edge + 0.17 + 0.25 * (p.y + 0.4 * p.x)));
    stone = mix(stone, vec3(0.96, 0.98, 1), inside(p.y + 0.19 - 0.06 * wave(p.x * 3.5 + luck.x)));
    stone = mix(vec3(0.17, 0.2, 0.3), stone, inside(edge + 0.022));
    return mix(colour, stone, inside(edge));
}

vec3 with_snow(vec3 colour, vec2 p) {
    float edge = box(p, vec2(0.42), 0.2) + 0.06 * (noise(at * 6.0) - 0.5);
    colour = mix(colour, vec3(0.42, 0.56, 0.76), 0.7 * soft(edge - 0.012 - 0.05 * p.y, 0.025));
    return mix(colour, mix(vec3(1), vec3(0.86, 0.9, 0.98), smoothstep(0.0, 0.5, p.y)), inside(edge));
}

void main() {
    keep_to_slab();
    vec2 p = fract(at) - 0.5;
    float to_board = box(at - slab.xy / 2.0, slab.xy / 2.0, 0.0);
    vec3 colour;
    if (to_board > 0.0) {
        colour = mix(bare_rim(), RIM * 0.55, INLAY * cover(to_board, min(1.5, slab.z * grid.z / 4.0)));
    } else {
        ivec4 cell = cell_at(at);
        colour = cell.x == 0 ? hole(p, cell.y) : square_of(colour_of(cell.x), at);
        if (cell.z == ROCK) colour = with_rock(colour, p, dice(at));
        if (cell.z == SNOW) colour = with_snow(colour, p);
    }
    finish(colour);
}
