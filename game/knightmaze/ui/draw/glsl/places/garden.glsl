// Clipped hedges on gravel, among hills, cypresses and flower beds.
const float WALL_HALF = 0.155, WALL_HEIGHT = 0.11, ROUNDNESS = 1.0, INLAY = 1.0;

void trees(vec2 q, float gap, float height, float swell, float width, vec3 leaves) {
    vec2 post = spaced(q.x, gap);
    vec3 luck = dice(post.y, height * 100.0);
    float x = post.x - (luck.x - 0.5) * gap * 0.3, size = gap * (0.7 + 0.4 * luck.y);
    vec2 p = vec2(x, hills(vec2(q.x - x, q.y), height, swell, width)) / size;
    float crown = luck.z < 0.5
        ? oval(p - vec2(0, 0.42), vec2(0.14 - 0.13 * clamp(p.y - 0.3, 0.0, 0.6), 0.44))
        : min(length(p - vec2(0, 0.44)) - 0.24, length(vec2(abs(p.x) - 0.13, p.y - 0.31)) - 0.15);
    float shown = step(0.22, luck.z);
    put(box(p, vec2(0.022, 0.25), 0.0) * size, leaves * 0.8, shown);
    put(crown * size, mix(leaves, SUN, p.x < 0.0 ? 0.11 : 0.0), shown);
}

void landscape(vec2 q) {
    sky(q);
    put(length(q - sun_place()) - 0.062, SUN);
    clouds(q);
    put(hills(q, 0.06, 0.1, 1.3), mix(FAR, LOW, 0.45));
    trees(q, 0.085, -0.02, 0.08, 0.9, mix(FAR, MID, 0.7));
    put(hills(q, -0.02, 0.08, 0.9), FAR);
    trees(q, 0.2, -0.15, 0.06, 1.7, mix(NEAR, TRIM, 0.5));
    float lawn = hills(q, -0.15, 0.06, 1.7);
    put(lawn, MID * (1.0 + 0.05 * step(0.5, fract(q.x / (0.2 - q.y) * 2.2))));
    // A clipped hedge with a cone on each pier, and a bed of flowers before it.
    vec2 p = vec2(spaced(q.x, 0.42).x, q.y + reach.z - 0.12);
    float hedge = min(p.y, spire(p + vec2(0, 0.01), 0.04, 0.13) - 0.006);
    vec3 leaf = scattered(q * 60.0, 0.4), flower = scattered(q * 26.0, 0.55);
    put(hedge + 0.003 * noise(q * 110.0), NEAR * (1.0 + 0.18 * leaf.z * step(length(leaf.xy), 0.3)));
    float bed = p.y + 0.055 - 0.016 * wave(q.x * 9.0);
    put(bed, TRIM);
    float petals = length(flower.xy) - 0.15 - 0.06 * wave(atan(flower.y, flower.x) * 5.0 / TAU);
    float grows = step(0.45, flower.z) * step(p.y - flower.y / 26.0, -0.052);
    put(petals / 26.0, flower.z > 0.8 ? SUN : BLOOM, 0.85 * grows);
    put((length(flower.xy) - 0.06) / 26.0, TRIM, grows);
}

float roughness(vec2 p) {
    return 0.05 * (noise(p * 7.5) - 0.5);
}

vec3 floor_of(vec3 colour, vec2 p) {
    vec3 pebble = scattered(p * 7.0, 0.55);
    return colour * (1.0 + (pebble.z - 0.5) * mix(0.16, 0.4, DUSK) * fine() * inside((length(pebble.xy) - 0.17) / 7.0));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    vec3 leaf = scattered(p * 9.0, 0.35), flower = scattered(p * 4.0, 0.4);
    float dapple = (leaf.z - 0.35) * inside((length(leaf.xy) - 0.32) / 9.0);
    colour *= 1.0 + 0.3 * dapple * fine();
    float grows = step(0.93, flower.z) * smoothstep(0.02, 0.05, depth) * fine();
    return mix(colour, flower.z > 0.975 ? vec3(1, 0.97, 0.88) : BLOOM, grows * inside(length(flower.xy) / 4.0 - 0.036));
}

vec3 square_of(vec3 colour, vec2 p) {
    return colour * (0.97 + 0.06 * noise(p * 9.0));
}

vec3 rim_of(vec3 colour, vec2 p) {
    return colour * (1.0 + 0.12 * (noise(p * vec2(16, 6)) - 0.5) * fine());
}
