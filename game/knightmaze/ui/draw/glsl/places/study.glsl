// Paper and ink on a desk, by candlelight, before shelves of books.
const float WALL_HALF = 0.06, WALL_HEIGHT = 0.0, ROUNDNESS = 0.25, INLAY = 1.0;

void books(vec2 q) {
    const float SHELF = 0.17, WIDE = 0.062;
    float row = floor(q.y / SHELF), y = q.y - row * SHELF - 0.014;
    vec2 pair = spaced(q.x + row * 0.37, WIDE);
    float split = (dice(pair.y, row).x - 0.5) * WIDE * 0.4, side = step(split, pair.x);
    vec3 luck = dice(pair.y * 2.0 + side, row + 40.0);
    float x = pair.x - (split + (side - 0.5) * WIDE) / 2.0, wide = abs(split - (side - 0.5) * WIDE) / 2.0;
    float height = 0.085 + 0.048 * luck.x, stands = step(0.1, luck.z);
    vec3 cloth = luck.y < 0.3 ? BLOOM : luck.y < 0.6 ? TRIM : luck.y < 0.8 ? LOW : FAR;
    paint = HIGH * (1.0 - 1.6 * y * (0.3 + DUSK));
    put(box(vec2(x, y - height / 2.0), vec2(wide - 0.001, height / 2.0), 0.003), mix(HIGH, cloth, 0.45 + 0.3 * luck.z) * (1.0 - 4.0 * x), stands);
    put(box(vec2(x, abs(y - height * 0.55) - height * 0.28), vec2(wide - 0.003, 0.0014), 0.0), SUN, 0.32 * stands * step(0.4, luck.z));
    put(y, MID * (y > -0.003 ? 1.2 : 1.0));
    put(abs(spaced(q.x, 0.62).x) - 0.009, MID);
}

void landscape(vec2 q) {
    q.y += reach.z - 0.17;
    books(q);
    put(q.y, NEAR * (0.9 + 0.16 * noise(q * vec2(2.5, 90.0))) * (1.0 - 0.25 * soft(-q.y, 0.04)));
    vec2 p = q - vec2(-reach.x * 0.82, -0.07);
    shine(p - vec2(0, 0.2), 0.62, SUN, 0.2 + 0.22 * DUSK);
    put(oval(p + vec2(0, 0.006), vec2(0.056, 0.014)), NEAR * 0.6, 0.6);
    put(min(oval(p, vec2(0.05, 0.012)), box(p - vec2(0, 0.022), vec2(0.024, 0.018), 0.006)), vec3(0.72, 0.53, 0.22) * (1.0 - 4.0 * p.x));
    put(box(p - vec2(0, 0.1), vec2(0.016, 0.062), 0.004), vec3(0.96, 0.9, 0.76) * (0.95 - 5.0 * p.x));
    shine(p - vec2(0, 0.19), 0.09, SUN, 0.8);
    put(oval(p - vec2(0, 0.19), vec2(0.011 - 0.2 * clamp(p.y - 0.185, 0.0, 0.04), 0.024)), vec3(1, 0.96, 0.8));
    // A quill stands in its ink.
    p = q - vec2(reach.x * 0.78, -0.09);
    vec2 quill = mat2(0.94, 0.34, -0.34, 0.94) * p;
    quill.x -= 0.35 * quill.y * quill.y;
    put(oval(quill - vec2(0, 0.17), vec2(0.02 + 0.004 * fract(quill.y * 40.0 - abs(quill.x) * 50.0), 0.09)), vec3(0.93, 0.89, 0.8) * (quill.x < 0.0 ? 1.0 : 0.86));
    put(box(quill - vec2(0, 0.12), vec2(0.0014, 0.11), 0.0), vec3(0.7, 0.62, 0.5));
    put(min(box(p - vec2(0, 0.01), vec2(0.036, 0.024), 0.012), box(p - vec2(0.008, 0.04), vec2(0.018, 0.01), 0.003)), vec3(0.09, 0.12, 0.24));
    put(box(p - vec2(-0.022, 0.012), vec2(0.003, 0.012), 0.003), SUN, 0.4);
}

float roughness(vec2 p) {
    return 0.014 * (noise(p * 5.0) - 0.5);
}

vec3 floor_of(vec3 colour, vec2 p) {
    return colour * (0.985 + 0.03 * noise(p * 22.0));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    return colour;
}

vec3 square_of(vec3 colour, vec2 p) {
    vec2 own = abs(fract(p) - 0.5);
    return mix(floor_of(colour, p), vec3(0.36, 0.3, 0.24), 0.4 * cover(0.5 - max(own.x, own.y), 0.5));
}

vec3 rim_of(vec3 colour, vec2 p) {
    return floor_of(colour, p) * (0.96 + 0.05 * noise(p * 1.3));
}
