// Stone courses on flagstones, under towers and banners.
const float WALL_HALF = 0.125, WALL_HEIGHT = 0.13, ROUNDNESS = 0.4, INLAY = 1.0;

float battlements(vec2 p, float gap) {
    return min(p.y, box(vec2(spaced(p.x, gap).x, p.y), vec2(gap * 0.29, gap * 0.42), 0.0));
}

void castle(vec2 q, float gap, float foot, vec3 stone, vec3 roof) {
    vec2 post = spaced(q.x + gap * 0.2, gap);
    vec3 luck = dice(post.y, gap * 100.0);
    float wide = 0.1 + 0.04 * luck.y, high = 0.28 + 0.34 * luck.x;
    vec2 p = vec2(post.x, q.y - foot) / gap - vec2((luck.z - 0.5) * 0.3, high);
    put(battlements(vec2(q.x, q.y - foot), gap * 0.09), stone * 0.9);
    float tower = min(max(abs(p.x) - wide, p.y), box(p, vec2(wide + 0.02, 0.035), 0.0));
    put(tower * gap, mix(stone, LOW, p.x < -wide * 0.3 ? 0.24 : 0.04));
    put(box(p - vec2(0, 0.33), vec2(0.003, 0.07), 0.0) * gap, stone);
    put(spire(p - vec2(0, 0.035), wide + 0.04, 0.27) * gap, roof * (p.x < 0.0 ? 1.12 : 0.9));
    put(spire(vec2(p.y - 0.37 + 0.012 * wave(p.x * 9.0), p.x), 0.026, 0.13) * gap, BLOOM, 0.85);
    vec2 window = vec2(p.x, abs(p.y + 0.2) - 0.08);
    put(box(window, vec2(0.017, 0.036), 0.016) * gap, mix(stone * 0.6, SUN, DUSK * 0.85));
}

void landscape(vec2 q) {
    sky(q);
    put(length(q - sun_place()) - 0.055, SUN);
    clouds(q);
    put(hills(q, 0.05, 0.13, 0.9), mix(FAR, LOW, 0.5));
    castle(q, 0.23, -0.03, FAR, mix(FAR, TRIM, 0.3));
    castle(q, 0.47, -0.15, MID, mix(MID, TRIM, 0.75));
    vec2 p = vec2(q.x, q.y + reach.z - 0.13), brick = bricks(p, vec2(0.07, 0.0335));
    put(battlements(p, 0.14), NEAR * (0.92 + 0.14 * brick.y) * (0.86 + 0.14 * smoothstep(0.0, 0.002, brick.x)));
    p = vec2(spaced(q.x + 0.14, 0.56).x, p.y + 0.012);
    float cloth = max(box(p + vec2(0, 0.055), vec2(0.034, 0.055), 0.0), -spire(p + vec2(0, 0.115), 0.04, 0.03));
    put(cloth, BLOOM * 0.8);
    put(abs(p.x) * 0.8 + abs(p.y + 0.04) * 0.6 - 0.013, SUN, 0.85);
    put(box(p, vec2(0.043, 0.003), 0.003), SUN * 0.8);
}

float roughness(vec2 p) {
    return 0.0;
}

vec3 floor_of(vec3 colour, vec2 p) {
    vec2 flag = bricks(p, vec2(0.5));
    return colour * (1.0 + fine() * mix(0.3, 1.0, DUSK) * (0.14 * (flag.y - 0.5) - 0.16 * inside(flag.x - 0.012)));
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    vec2 brick = bricks(p + vec2(0.125, WALL_HALF + WALL_HEIGHT), vec2(0.5, 0.25));
    return colour * (1.0 + fine() * (0.2 * (brick.y - 0.5) - 0.3 * inside(brick.x - 0.011)));
}

vec3 square_of(vec3 colour, vec2 p) {
    return colour * (0.96 + 0.07 * noise(p * 4.0) - 0.2 * inside(-box(fract(p) - 0.5, vec2(0.49), 0.06)));
}

vec3 rim_of(vec3 colour, vec2 p) {
    vec2 brick = bricks(p, vec2(1.0, 0.5));
    return colour * (1.0 + fine() * (0.12 * (brick.y - 0.5) - 0.18 * inside(brick.x - 0.008)));
}
