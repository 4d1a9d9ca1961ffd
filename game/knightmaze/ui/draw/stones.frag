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

// Small, dark and off the middle of its square, so that it cannot pass for a stone.
vec3 with_lily(vec3 colour, vec2 p, vec3 luck) {
    p -= 0.27 * sign(luck.xy - 0.5);
    vec2 notch = vec2(cos(luck.z * 90.0), sin(luck.z * 90.0));
    float radius = 0.11 + 0.25 * luck.z, cut = dot(p, notch) * 0.3 - abs(p.x * notch.y - p.y * notch.x);
    float grows = step(luck.z, 0.24) * fine(), petals = wave(atan(p.y, p.x) * 6.0 / TAU);
    colour = mix(colour, mix(WATER, TRIM, 0.75), grows * inside(max(length(p) - radius, cut)));
    grows *= step(0.17, luck.z);
    colour = mix(colour, BLOOM, grows * inside(length(p) - 0.045 - 0.035 * petals));
    return mix(colour, SUN, grows * inside(length(p) - 0.022));
}

vec3 with_stone(vec3 colour, vec3 fill, vec2 p, vec3 luck) {
    // The pond's are river stones, and elsewhere they are cut square.
    const bool WILD = PLACE == 4 || SINKS == 1;
    float worn = WILD ? 0.07 * (noise(at * 2.6) - 0.5) : 0.0, corner = WILD ? 0.27 + 0.1 * luck.z : 0.1;
    vec2 half_size = WILD ? vec2(0.41, 0.37) : vec2(0.42, 0.39);
    float top = box(p + vec2(0, 0.035), half_size, corner) + worn;
    float foot = box(p - vec2(0, 0.045), half_size, corner) + worn;
    colour = mix(colour, vec3(1), (WILD ? 0.2 : 0.0) * fine() * cover(abs(foot - 0.04), 0.6));
    colour *= 1.0 - 0.35 * soft(foot, 0.03);
    colour = mix(colour, fill * vec3(0.55, 0.55, 0.62), inside(foot));
    vec3 face = fill * (0.97 + 0.07 * noise(at * 5.0));
    face = mix(face, vec3(1), 0.25 * (1.0 - inside(top + 0.025)) * step(p.y, 0.1));
#if PLACE == 4
    float moss = inside(-top - 0.5 * (noise(at * 2.2 + 9.0) - 0.5)) * step(0.4, luck.y);
    face = mix(face, fill * vec3(0.62, 0.82, 0.5), 0.6 * moss);
#endif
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
    if (cell.y != 0) colour = with_stone(colour, colour_of(cell.x), p, dice(at));
#if PLACE == 4 && !SINKS
    else if (cell.x != 0) colour = with_lily(colour, p, dice(at));
#endif
    finish(colour);
}
