// What the places are painted with: their hues, chance, and a few shapes.
uniform vec3 hues[10];
#define HIGH hues[0]
#define LOW hues[1]
#define SUN hues[2]
#define FAR hues[3]
#define MID hues[4]
#define NEAR hues[5]
#define TRIM hues[6]
#define BLOOM hues[7]
#define RIM hues[8]
#define WATER hues[9]
uniform vec2 mood;  // the level's seed, and 1 in the dark theme
#define DUSK mood.y
uniform vec3 view;  // the middle of the horizon, and the landscape's units to a cell
uniform vec3 reach;  // in those units: half the width, and how far it goes up and down

// Three numbers from 0 to 1 for each whole point. Whole-number mixing is alike on every GPU.
vec3 dice(vec2 p) {
    uvec2 whole = uvec2(ivec2(floor(p)) + 65536);
    uint bits = whole.x * 0x9e3779b1u ^ (whole.y + uint(mood.x)) * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec3(ivec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u)) / 1023.0;
}

vec3 dice(float index, float row) {
    return dice(vec2(index, row));
}

float noise(vec2 p) {
    vec2 share = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(dice(p).x, dice(p + vec2(1, 0)).x, share.x),
        mix(dice(p + vec2(0, 1)).x, dice(p + 1.0).x, share.x), share.y);
}

float wave(float x) {
    float share = abs(fract(x) - 0.5) * 2.0;
    return share * share * (3.0 - 2.0 * share);
}

// From one point scattered in each square: the way from it, and a number that is its own.
vec3 scattered(vec2 p, float spread) {
    vec3 luck = dice(p);
    return vec3(fract(p) - 0.5 - (luck.xy - 0.5) * spread, luck.z);
}

// The way from the nearest of some evenly spaced posts, and its number.
vec2 spaced(float x, float gap) {
    return vec2((fract(x / gap) - 0.5) * gap, floor(x / gap));
}

float box(vec2 p, vec2 half_size, float radius) {
    vec2 beyond = abs(p) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float oval(vec2 p, vec2 radii) {
    float rough = length(p / radii);
    return rough * (rough - 1.0) / max(length(p / (radii * radii)), 1e-6);
}

// It stands on the origin, with y upwards.
float spire(vec2 p, float half_width, float height) {
    return max(-p.y, dot(vec2(abs(p.x), p.y - height), normalize(vec2(height, half_width))));
}

float soft(float distance, float blur) {
    return 1.0 - smoothstep(-blur, blur, distance);
}

// On the board: how much of this pixel is inside a shape, and how much fine detail can be seen.
float inside(float distance) {
    return clamp(0.5 - distance * grid.z, 0.0, 1.0);
}

float fine() {
    return smoothstep(9.0, 26.0, grid.z);
}

// Bricks of this size: the distance to the mortar, and the brick's own number.
vec2 bricks(vec2 p, vec2 size) {
    p /= size;
    p.x += 0.5 * mod(floor(p.y), 2.0);
    return vec2(-box((fract(p) - 0.5) * size, size / 2.0, size.y * 0.2), dice(p).x);
}

vec3 wood(vec3 colour, vec2 p) {
    float grain = noise(p * vec2(0.9, 16.0) + vec2(0, 2.0 * wave(p.x * 0.35)));
    return colour * (1.0 + (grain - 0.5) * 0.09 * fine());
}

// A landscape is painted from the back to the front, with y upwards from the horizon.
vec3 paint;

void put(float distance, vec3 colour, float strength) {
    paint = mix(paint, colour, strength * clamp(0.5 - distance * grid.z / view.z, 0.0, 1.0));
}

void put(float distance, vec3 colour) {
    put(distance, colour, 1.0);
}

void shine(vec2 from, float radius, vec3 colour, float strength) {
    float nearness = max(1.0 - length(from) / radius, 0.0);
    paint = mix(paint, colour, strength * nearness * nearness);
}

float hills(vec2 q, float height, float swell, float width) {
    float x = q.x / width + mood.x * 0.37;
    return q.y - height - swell * (wave(x) + 0.45 * wave(x * 2.3 + 0.3) - 0.7);
}

vec2 sun_place() {
    return vec2(-max(reach.x * 0.76 - 0.04, 0.0), max(reach.y * 0.52, reach.y - 0.28));
}

void sky(vec2 q) {
    paint = mix(LOW, HIGH, smoothstep(-0.12, reach.y * 0.92, q.y));
    vec3 star = scattered(q * 17.0, 0.8);
    put(length(star.xy) / 17.0 - 0.0016 * star.z, vec3(1, 0.96, 0.88),
        DUSK * step(0.62, star.z) * smoothstep(0.15, reach.y, q.y));
    shine(q - sun_place(), 0.42, SUN, 0.42);
}

void clouds(vec2 q) {
    vec2 p = q * vec2(1.9, 6.0);
    vec3 cloud = scattered(p, 0.3);
    vec2 from = cloud.xy / vec2(1.9, 6.0);
    float puffs = min(length(from - vec2(-0.03, 0.008)) - 0.036, length(from - vec2(0.03, 0.002)) - 0.026);
    float shape = min(box(from, vec2(0.11, 0.014), 0.014), max(puffs, -from.y));
    put(shape, mix(vec3(1), LOW, 0.75 * DUSK), mix(0.6, 0.16, DUSK) * step(0.55, cloud.z) * step(1.0, p.y));
}
