// Still water, lilies and bulrushes.
const float WALL_HALF = 0.13, WALL_HEIGHT = 0.08, ROUNDNESS = 1.0, INLAY = 1.0;

float shore(vec2 q) {
    vec2 post = spaced(q.x, 0.07);
    float bush = length(vec2(post.x, q.y - 0.07)) - 0.03 - 0.022 * dice(post.y, 3.0).x;
    return min(bush, q.y - 0.075);
}

void rushes(vec2 q, float gap, float tall, vec3 stem) {
    q.y += reach.z;
    vec2 post = spaced(q.x + 0.25 * q.y * q.y * (wave(q.x * 0.8 + gap * 40.0) - 0.5), gap);
    vec3 luck = dice(post.y, gap * 1000.0);
    // They crowd at the two sides, and leave the middle open.
    float height = tall * (0.35 + 0.65 * luck.x) * smoothstep(0.35, 1.0, abs(post.y + 0.5) * gap / reach.x);
    float x = post.x - (luck.y - 0.5) * gap * 0.55 * q.y / tall;
    put(max(abs(x) - 0.0045 * (1.0 - q.y / (height + 0.05)), q.y - height - 0.05), stem);
    put(box(vec2(x, q.y - height), vec2(0.0068, 0.03), 0.0068), mix(stem, vec3(0.42, 0.24, 0.14), 0.7), step(0.55, luck.z) * step(0.1, height));
}

void landscape(vec2 q) {
    sky(q);
    put(length(q - sun_place()) - 0.058, SUN);
    clouds(q);
    put(hills(q, 0.15, 0.09, 1.2), mix(FAR, LOW, 0.5));
    put(shore(q), FAR);
    put(q.y - 0.06, mix(mix(LOW, MID, smoothstep(-0.16, 0.04, -q.y)), NEAR, smoothstep(0.0, 0.45, -q.y)));
    put(max(shore(vec2(q.x + 0.008 * wave(q.y * 70.0), 0.12 - q.y)), q.y - 0.06), FAR, 0.4);
    vec3 glint = scattered(q * vec2(5.0, 55.0), 0.4);
    float sunlit = soft(abs(q.x - sun_place().x) - 0.1, 0.1);
    put(box(glint.xy / vec2(5.0, 55.0), vec2(0.055 * glint.z, 0.0016), 0.0016), SUN,
        (0.1 + 0.5 * sunlit) * step(q.y, 0.0) * step(0.6 - 0.4 * sunlit, glint.z));
    vec3 lily = scattered(q * vec2(4.6, 9.0), 0.3);
    vec2 p = lily.xy / vec2(4.6, 9.0);
    float size = (0.03 - floor(q.y * 9.0) * 0.007) * (0.6 + 0.4 * lily.z), floats = step(q.y * 9.0, -1.0) * step(0.4, lily.z);
    size = clamp(size, 0.01, 0.068);
    float pad = max(oval(p, vec2(size, size * 0.36)), min(p.x * 0.1 - p.y * 0.5, p.x * 0.2 + p.y) * 0.9);
    put(oval(p + vec2(0, 0.004), vec2(size, size * 0.36)), NEAR * 0.8, floats * 0.6);
    put(pad, TRIM, floats);
    p = (p + vec2(size * 0.25, 0)) / size;
    float petals = length(p) - 0.26 - 0.22 * abs(fract(atan(p.x, p.y) * 1.6) - 0.5) * 2.0;
    put(max(petals, abs(p.x) * 0.2 - p.y) * size * 0.6, mix(BLOOM, vec3(1), clamp(length(p), 0.0, 0.5)), floats * step(0.75, lily.z));
    rushes(q, 0.031, 0.4, mix(TRIM, NEAR, 0.4) * 0.8);
    rushes(q, 0.043, 0.3, TRIM * 0.55);
}

float roughness(vec2 p) {
    return 0.05 * (noise(p * 6.0) - 0.5);
}

vec3 floor_of(vec3 colour, vec2 p) {
    return colour * (0.95 + 0.1 * noise(p * vec2(0.9, 1.7)));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    return colour * (1.0 + 0.25 * (noise(p * vec2(22, 5)) - 0.5) * fine());
}

vec3 square_of(vec3 colour, vec2 p) {
    return colour * (0.97 + 0.06 * noise(p * 3.0));
}

vec3 rim_of(vec3 colour, vec2 p) {
    return colour * (1.0 + 0.09 * (noise(p * 8.0) - 0.5) * fine());
}
