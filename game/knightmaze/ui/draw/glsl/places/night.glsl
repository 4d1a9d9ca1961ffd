// Old walls in a pine wood, under the moon.
const float WALL_HALF = 0.12, WALL_HEIGHT = 0.11, ROUNDNESS = 1.0, INLAY = 1.0;

void pines(vec2 q, float gap, float foot, vec3 needles) {
    for (int row = 0; row < 2; row++) {
        vec2 post = spaced(q.x + gap * 0.5 * float(row), gap);
        vec3 luck = dice(post.y, gap * 100.0 + float(row));
        vec2 p = vec2(post.x, hills(vec2(q.x - post.x, q.y), foot, 0.06, 1.1) + 0.01) / gap;
        float height = 1.0 + 1.1 * luck.x, down = 1.0 - p.y / height;
        float wide = down * (0.3 + 0.19 * fract(down * 4.99));
        put(max(abs(p.x) - wide, -p.y) * gap * 0.9, needles * (1.0 - 0.1 * float(row)));
    }
    put(hills(q, foot, 0.06, 1.1), needles * 0.9);
}

void landscape(vec2 q) {
    sky(q);
    vec2 moon = q - sun_place();
    put(length(moon) - 0.062, SUN, 0.12);
    put(max(length(moon) - 0.062, 0.056 - length(moon - vec2(0.028, 0.014))), SUN);
    put(hills(q, 0.08, 0.14, 1.2), mix(FAR, LOW, 0.55));
    pines(q, 0.05, -0.02, FAR);
    paint = mix(paint, LOW, 0.4 * smoothstep(0.0, 0.16, -q.y));
    pines(q, 0.095, -0.19, MID);
    paint = mix(paint, LOW, 0.22 * smoothstep(0.18, 0.36, -q.y));
    pines(q, 0.17, -reach.z, NEAR);
    vec3 fly = scattered(q * 7.0, 0.55);
    float flies = step(0.66, fly.z) * step(floor(q.y * 7.0), -1.0);
    shine(fly.xy, 0.2, BLOOM, 0.45 * flies);
    put(length(fly.xy) / 7.0 - 0.0028, BLOOM, flies);
}

float roughness(vec2 p) {
    return 0.035 * (noise(p * 4.0) - 0.5);
}

vec3 floor_of(vec3 colour, vec2 p) {
    vec2 cobble = bricks(p, vec2(0.3334, 0.25));
    return colour * (1.0 + fine() * mix(0.4, 1.0, DUSK) * (0.14 * (cobble.y - 0.5) - 0.13 * inside(cobble.x - 0.014)));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    return colour * mix(vec3(1), vec3(0.9, 0.92, 0.9), fine() * smoothstep(0.5, 0.62, noise(p * 5.0)));
}

vec3 square_of(vec3 colour, vec2 p) {
    return colour * (0.97 + 0.06 * noise(p * 3.0));
}

vec3 rim_of(vec3 colour, vec2 p) {
    return colour;
}
