// Glossy ice with snow on its walls, below peaks and the northern lights.
const float WALL_HALF = 0.105, WALL_HEIGHT = 0.12, ROUNDNESS = 1.0, INLAY = 0.5;

void peaks(vec2 q, float gap, float foot, vec3 rock, vec3 snow) {
    for (int row = 0; row < 2; row++) {
        vec2 post = spaced(q.x + gap * 0.5 * float(row), gap);
        vec3 luck = dice(post.y, gap * 100.0 + float(row));
        vec2 p = vec2(post.x, q.y - foot) / gap;
        float height = 0.3 + 0.28 * luck.x, down = height - p.y;
        float ridge = p.x - down * (0.3 * abs(fract(down * 5.0 + luck.y) - 0.5) - 0.02);
        float line = down - height * 0.36 - 0.07 * abs(fract(p.x * 11.0 + luck.z) - 0.5);
        vec2 shares = clamp(0.5 - vec2(line, -ridge) * gap * grid.z / view.z, 0.0, 1.0);
        vec3 face = mix(rock, snow, shares.x);
        put(spire(p, 0.5, height) * gap, mix(face, face * vec3(0.74, 0.8, 0.92), shares.y));
    }
}

void landscape(vec2 q) {
    sky(q);
    float veil = hills(q, reach.y - 0.26, 0.13, 0.95), rays = 0.65 + 0.35 * noise(vec2(q.x * 34.0, 0));
    float lights = smoothstep(-0.015, 0.015, veil) * (1.0 - smoothstep(0.0, 0.25 * rays, veil));
    paint = mix(paint, mix(BLOOM, vec3(0.6, 0.45, 0.95), clamp(veil * 5.0, 0.0, 1.0)), lights * mix(0.1, 0.5, DUSK));
    put(length(q - sun_place()) - 0.045, SUN, 1.0 - DUSK);
    peaks(q, 0.46, -0.04, mix(FAR, LOW, 0.35), mix(TRIM, LOW, 0.45));
    put(q.y + 0.039, mix(FAR, LOW, 0.35));
    peaks(q, 0.66, -0.15, FAR, TRIM);
    put(q.y + 0.149, mix(MID, NEAR, clamp((-q.y - 0.15) * 3.0, 0.0, 1.0)));
    // Floes, smaller towards the horizon.
    float depth = max(-q.y - 0.02, 0.05);
    vec2 plane = vec2(q.x * 2.0, 1.9) / depth;
    plane.x += floor(plane.y) * 0.37;
    vec3 floe = scattered(plane, 0.26);
    float shown = step(0.62, floe.z) * step(q.y, -0.16), size = 0.12 + 0.55 * (floe.z - 0.62);
    for (int layer = 0; layer < 2; layer++) {
        vec2 p = floe.xy + vec2(0, 0.07 * float(1 - layer));
        float edge = max(max(abs(p.x), abs(p.y) * 1.15), abs(p.x) * 0.7 + abs(p.y + p.x * (fract(floe.z * 37.0) - 0.5)) * 0.8) - size;
        put(edge * depth * depth, mix(MID, TRIM, layer == 0 ? 0.25 : 0.7), shown);
    }
}

float roughness(vec2 p) {
    return 0.0;
}

vec3 floor_of(vec3 colour, vec2 p) {
    float slant = (p.x + p.y * 0.8) * 0.23, band = fract(slant);
    float gloss = inside((abs(band - 0.2) - 0.09) * 3.0) + inside((abs(band - 0.36) - 0.02) * 3.0);
    vec3 scratch = scattered(p * 0.9, 0.3);
    float along = dot(scratch.xy, vec2(0.8, scratch.z - 0.5)), across = dot(scratch.xy, vec2(0.5 - scratch.z, 0.8));
    float crack = cover(abs(across + 0.09 * abs(fract(along * 4.0) - 0.5)), 0.5) * soft(abs(along) - 0.16, 0.08);
    return mix(colour, vec3(1), (0.03 + 0.2 * colour.g * colour.g) * (gloss + 1.6 * crack * fine()));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    return colour * mix(vec3(0.8, 0.92, 1), vec3(1.03), soft(0.025 - depth, 0.03));
}

vec3 square_of(vec3 colour, vec2 p) {
    vec2 own = abs(fract(p) - 0.5);
    return mix(floor_of(colour, p), vec3(1), 0.3 * fine() * cover(0.5 - max(own.x, own.y), 0.5));
}

vec3 rim_of(vec3 colour, vec2 p) {
    return colour * (0.98 + 0.04 * noise(p * 3.0));
}
