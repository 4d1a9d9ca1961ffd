#version 330
// Stepping stones in their place. A cell's second byte says whether it has one.
#define PLACE 4
#define SINKS 0
#define SHAPE 4
#define FOG 0
#define WALL_SHIFT 0.0
#include "glsl/common.glsl"
#include "glsl/place.glsl"
#include "glsl/slab.glsl"
#include "glsl/squares.glsl"

vec3 water(vec2 p) {
    float swell = noise(at * vec2(0.9, 1.7));
    vec3 colour = WATER * (0.93 + 0.14 * swell);
    colour = mix(colour, vec3(1), 0.05 * fine() * soft(abs(fract(swell * 3.0) - 0.5) - 0.03, 0.04));
    // A faint net lets the eye count out a knight's move.
    return mix(colour, vec3(1), mix(0.16, 0.07, DUSK) * fine() * cover(0.5 - max(abs(p.x), abs(p.y)), 0.5));
}

vec3 with_pad(vec3 colour, vec3 fill, vec2 p, vec3 luck) {
    vec2 notch = vec2(cos(luck.x * TAU), sin(luck.x * TAU));
    vec2 own = vec2(dot(p, notch), abs(p.x * notch.y - p.y * notch.x));
    float turns = atan(own.y, own.x) / TAU, radius = length(p);
    float edge = max(radius - 0.41 - 0.012 * wave(turns * 7.0), (own.x - 0.2) * 0.2 - own.y);
    colour = mix(colour, vec3(1), 0.13 * cover(abs(radius - 0.465), 0.6) * fine());
    colour *= 1.0 - 0.35 * soft(length(p - vec2(0.01, 0.04)) - 0.41, 0.04);
    float vein = cover(abs(fract(turns * 9.0) - 0.5) * radius * 0.7, 0.5) * smoothstep(0.08, 0.2, radius);
    vec3 leaf = fill * (1.04 - 0.14 * p.y - 0.09 * vein * fine());
    return mix(colour, mix(fill * 0.8, leaf, inside(edge + 0.025)), inside(edge));
}

vec3 with_stone(vec3 colour, vec3 fill, vec2 p, vec3 luck) {
    float worn = float(SINKS) * 0.05 * (noise(at * 3.3) - 0.5), corner = SINKS == 1 ? 0.27 : 0.1;
    float top = box(p + vec2(0, 0.035), vec2(0.42, 0.39), corner) + worn;
    float foot = box(p - vec2(0, 0.045), vec2(0.42, 0.39), corner) + worn;
    colour *= 1.0 - 0.35 * soft(foot - 0.01, 0.04);
    colour = mix(colour, fill * vec3(0.55, 0.55, 0.62), inside(foot));
    vec3 face = fill * (0.97 + 0.07 * noise(at * 5.0));
    face = mix(face, vec3(1), 0.25 * (1.0 - inside(top + 0.025)) * step(p.y, 0.1));
#if SINKS
    // A crack warns that it will bear the knight only once.
    vec2 own = p * sign(luck.xy - 0.5);
    float crack = abs(own.x - 0.3 * own.y - 0.08 - 0.07 * abs(fract(own.y * 5.0) - 0.5));
    face *= 1.0 - 0.4 * cover(crack, grid.z * 0.05 * max(own.y - 0.1, 0.0));
#endif
    return mix(colour, face, inside(top));
}

void main() {
    keep_to_slab();
    vec2 p = fract(at) - 0.5;
    float shore = box(at - slab.xy / 2.0, slab.xy / 2.0, min(slab.z * 0.5, 0.2));
    vec3 colour = water(p) * (1.0 - 0.35 * soft(min(at.y, -shore * 2.0), 0.2));
    if (shore * grid.z > -1.0) colour = mix(bare_rim(), colour, inside(shore));
    ivec4 cell = cell_at(at);
    if (cell.y != 0) {
#if PLACE == 4 && !SINKS
        colour = with_pad(colour, colour_of(cell.x), p, dice(at));
#else
        vec3 fill = colour_of(cell.x);
        // The pond's colours are for leaves.
        if (PLACE == 4 && fill.g > fill.r) fill = fill.g * vec3(0.98, 0.97, 0.92);
        colour = with_stone(colour, fill, p, dice(at));
#endif
    }
    finish(colour);
}
