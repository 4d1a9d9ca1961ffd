// What stands at each stop on the map. A thing is about 1 high, on the origin, with y upwards.
const int GARDEN_GATE = 1, STONES = 2, GREAT_HALL = 3, THIN_ICE = 4, GATEHOUSE = 5, ROSES = 7,
    LANTERN = 8, DEEP_WATER = 9, BAD_ADVICE = 10, BRIDGE = 11, SUMMIT = 12, LIBRARY = 13,
    THRONE = 14, MIRRORS = 15;
const vec3 LEAF = vec3(0.27, 0.58, 0.3), NEEDLES = vec3(0.16, 0.44, 0.33), WOOD = vec3(0.45, 0.29, 0.18),
    STONE = vec3(0.7, 0.67, 0.72), PLASTER = vec3(0.98, 0.92, 0.8), TILE = vec3(0.78, 0.32, 0.27),
    SLATE = vec3(0.3, 0.4, 0.64), GOLD = vec3(0.98, 0.76, 0.28), SNOW = vec3(0.97, 0.99, 1.0),
    ICE = vec3(0.6, 0.84, 0.95), LAKE = vec3(0.27, 0.64, 0.78), PINK = vec3(0.97, 0.45, 0.6);
vec2 here;
float unit;

void stand_at(vec2 foot, float size) {
    here = (at - foot) / vec2(size, -size);
    unit = size * view.z;
}

vec3 lit(vec3 colour) {
    return colour * mix(vec3(1), vec3(0.72, 0.7, 0.82), DUSK);
}

void part(float distance, vec3 colour) {
    put(distance * unit, lit(colour));
}

// The sun is on the left.
void solid(float distance, vec2 p, vec3 colour) {
    part(distance, colour * (p.x < 0.0 ? 1.0 : 0.84));
}

float block(vec2 p, float half_width, float height) {
    return box(p - vec2(0, height / 2.0), vec2(half_width, height / 2.0), 0.0);
}

float arch(vec2 p, float half_width, float height) {
    return max(-p.y, length(vec2(p.x, max(p.y - height + half_width, 0.0))) - half_width);
}

void pane(float distance) {
    put(distance * unit, mix(vec3(0.24, 0.26, 0.42), vec3(1, 0.85, 0.5), DUSK));
}

void shade(vec2 p, float half_width) {
    put(oval(p - vec2(0.04, 0), vec2(half_width, 0.07)) * unit, vec3(0, 0.05, 0.1), 0.16);
}

void tree(vec2 p, float height, vec3 leaves) {
    p /= height;
    shade(p, 0.24);
    part(block(p, 0.035, 0.4), WOOD);
    solid(min(length(p - vec2(0, 0.68)) - 0.24, length(vec2(abs(p.x) - 0.13, p.y - 0.47)) - 0.19) * height, p, leaves);
}

void pine(vec2 p, float height, float snow) {
    p /= height;
    part(block(p, 0.035, 0.3), WOOD);
    solid(min(spire(p - vec2(0, 0.13), 0.3, 0.62), spire(p - vec2(0, 0.45), 0.22, 0.6)) * height, p, NEEDLES);
    solid(spire(p - vec2(0, 0.68), 0.137, 0.37) * height, p, mix(NEEDLES, SNOW, snow));
}

void flag(vec2 p) {
    part(block(p, 0.008, 0.17), WOOD);
    part(spire(vec2(p.y - 0.125, p.x), 0.045, 0.17), TILE * 1.15);
}

void wall(vec2 p, float half_width, float height) {
    float gaps = block(vec2(spaced(p.x, 0.11).x, p.y - height + 0.05), 0.022, 0.1);
    part(max(block(p, half_width, height), -gaps), STONE * (0.88 + 0.08 * bricks(p, vec2(0.12, 0.06)).y));
}

void tower(vec2 p, float half_width, float height, vec3 stone, vec3 roof) {
    solid(block(p, half_width, height), p, stone);
    solid(spire(p - vec2(0, height), half_width + 0.04, half_width * 2.5), p, roof);
    pane(arch(p - vec2(0, height - 0.19), 0.028, 0.11));
}

void house(vec2 p, float half_width, float height, vec3 roof) {
    part(block(p, half_width, height), PLASTER * 0.9);
    part(max(spire(p - vec2(0, height), half_width + 0.05, half_width * 2.6), p.y - height - 0.2), roof);
    pane(max(arch(vec2(spaced(p.x, 0.16).x, p.y - 0.09), 0.032, height - 0.15), abs(p.x) - half_width + 0.03));
}

void dome(vec2 p, float radius, vec3 colour) {
    solid(min(arch(p, radius, radius * 1.1), spire(p - vec2(0, radius), 0.03, 0.14)), p, colour);
}

void peak(vec2 p, float half_width, float height) {
    float cap = p.y - height * 0.58 + 0.12 * abs(fract(p.x * 6.0) - 0.5);
    vec2 face = p + vec2(0.1 * abs(fract(p.y * 3.0) - 0.5) - 0.04, 0);
    solid(spire(p, half_width, height), face, vec3(0.5, 0.6, 0.78));
    solid(max(spire(p, half_width, height), -cap), face, SNOW);
}

void lake(vec2 p, vec2 radii, vec3 water) {
    float shore = oval(p - vec2(0, radii.y), radii) + 0.05 * noise(p * vec2(3, 5) + 7.0) - 0.03;
    part(shore - 0.03, mix(water, PLASTER, 0.7));
    part(shore, water * (1.0 - 0.3 * smoothstep(0.0, 0.3, -shore)));
    vec3 glint = scattered(p * vec2(3.5, 11), 0.4);
    part(max(box(glint.xy / vec2(3.5, 11), vec2(0.07 * glint.z, 0.006), 0.006), shore + 0.05), mix(water, SNOW, 0.5));
}

void hedge(float distance, vec2 p, float bloom) {
    vec3 flower = scattered(p * 11.0, 0.5);
    part(distance + 0.012 * noise(p * 30.0), LEAF * (0.72 + 0.16 * noise(p * 22.0)));
    if (flower.z < bloom) part(max(length(flower.xy) / 11.0 - 0.022, distance), PINK);
}

void landmark(int id, vec2 p) {
    vec2 twin = vec2(abs(p.x), p.y);
    if (id == GARDEN_GATE) {
        shade(p, 0.8);
        tree(p - vec2(-0.45, 0.1), 0.85, LEAF * 1.15);
        tree(p - vec2(0.52, 0.1), 0.7, mix(LEAF, GOLD, 0.4));
        hedge(min(box(p - vec2(0, 0.15), vec2(0.72, 0.15), 0.05), arch(p, 0.28, 0.66)), p, 0.12);
        part(arch(p, 0.16, 0.52), GOLD * 1.2);
        part(max(arch(p, 0.16, 0.3), min(abs(spaced(p.x, 0.064).x) - 0.014, abs(p.y - 0.12) - 0.014)), SNOW);
    } else if (id == STONES) {
        lake(p, vec2(0.74, 0.29), LAKE * 1.15);
        for (float n = -2.0; n < 3.0; n++) {
            vec2 stone = p - vec2(n * 0.24, 0.3 + n * 0.03 + 0.08 * cos(n * 3.14));
            part(oval(stone + vec2(0, 0.025), vec2(0.09, 0.048)), STONE * 0.7);
            part(oval(stone, vec2(0.09, 0.045)), PLASTER);
        }
        tree(p - vec2(-0.6, 0.44), 0.5, LEAF * 1.15);
    } else if (id == DEEP_WATER) {
        lake(p, vec2(0.8, 0.36), LAKE * vec3(0.7, 0.8, 0.95));
        part(max(oval(p - vec2(0, 0.34), vec2(0.22, 0.1)), p.y - 0.33), WOOD * 1.3);
        solid(max(spire(p - vec2(0, 0.36), 0.22, 0.52), 0.008 - twin.x), p, SNOW);
        flag(p - vec2(0, 0.78));
    } else if (id == THIN_ICE) {
        peak(p - vec2(-0.3, 0.3), 0.42, 0.55);
        peak(p - vec2(0.25, 0.3), 0.5, 0.7);
        lake(p, vec2(0.72, 0.2), ICE);
    } else if (id == SUMMIT) {
        peak(twin - vec2(0.42, 0), 0.42, 0.62);
        flag(p - vec2(0, 1.08));
        peak(p, 0.62, 1.12);
    } else if (id == LANTERN) {
        pine(p - vec2(-0.28, 0.1), 0.9, 0.0);
        pine(p - vec2(0.33, 0.08), 0.8, 0.0);
        pine(twin - vec2(0.6, 0), 0.62, 0.0);
        shine(p - vec2(0, 0.48), 0.62, vec3(1, 0.85, 0.5), 0.85);
        part(min(block(p, 0.016, 0.42), spire(p - vec2(0, 0.56), 0.1, 0.09)), WOOD * 0.4);
        put(block(p - vec2(0, 0.42), 0.055, 0.14) * unit, vec3(1, 0.95, 0.7));
    } else if (id == GATEHOUSE) {
        shade(p, 0.8);
        wall(p, 0.72, 0.28);
        wall(p, 0.3, 0.5);
        tower(p - vec2(sign(p.x) * 0.32, 0), 0.13, 0.6, STONE, TILE);
        part(arch(p, 0.13, 0.33), WOOD * (abs(spaced(p.x, 0.05).x) < 0.008 ? 0.5 : 0.9));
    } else if (id == BRIDGE) {
        lake(p + vec2(0.15, 0.06), vec2(0.55, 0.12), LAKE);
        float spans = arch(vec2(spaced(p.x + 0.02, 0.26).x, p.y), 0.09, 0.27);
        part(max(block(p - vec2(-0.22, 0.05), 0.52, 0.32), -spans), STONE * 0.95);
        flag(p - vec2(0.42, 0.72));
        wall(p - vec2(0.42, 0), 0.22, 0.76);
        tower(p - vec2(0.64, 0), 0.08, 0.5, STONE, SLATE);
        pane(arch(vec2(abs(p.x - 0.42) - 0.08, p.y - 0.46), 0.03, 0.14));
    } else if (id == ROSES) {
        shade(p, 0.75);
        part(max(block(p, 0.27, 0.5), abs(spaced(p.x, 0.16).x) - 0.018), SNOW);
        dome(p - vec2(0, 0.48), 0.29, vec3(0.5, 0.78, 0.72));
        hedge(min(arch(twin - vec2(0.42, 0), 0.18, 0.36), arch(twin - vec2(0.64, 0), 0.13, 0.22)), p, 0.8);
        hedge(box(p - vec2(0, 0.48), vec2(0.32, 0.05), 0.05), p, 0.9);
    } else if (id == GREAT_HALL) {
        shade(p, 0.72);
        house(p, 0.62, 0.34, TILE);
        solid(min(block(p, 0.2, 0.55), spire(p - vec2(0, 0.55), 0.24, 0.3)), p, PLASTER);
        pane(length(p - vec2(0, 0.52)) - 0.085);
        part(arch(p, 0.085, 0.28), WOOD);
    } else if (id == MIRRORS) {
        shade(p, 0.72);
        house(p, 0.46, 0.3, ICE);
        solid(block(twin - vec2(0.42, 0), 0.19, 0.5), twin - vec2(0.42, 0), PLASTER);
        dome(twin - vec2(0.42, 0.5), 0.2, ICE);
        part(arch(twin - vec2(0.42, 0.08), 0.1, 0.34), mix(SLATE, SNOW, 0.3 + 0.5 * step(0.6, fract((twin.x - p.y) * 6.0))));
    } else if (id == BAD_ADVICE) {
        shade(p, 0.65);
        house(p - vec2(-0.26, 0), 0.33, 0.3, WOOD * 1.3);
        part(block(p - vec2(0.42, 0), 0.022, 0.85), WOOD);
        for (float n = 0.0; n < 3.0; n++) {
            vec2 arm = (p - vec2(0.42, 0.36 + 0.19 * n)) * vec2(n == 1.0 ? -1 : 1, 1);
            arm.y -= arm.x * (n - 0.7) * 0.2;
            part(max(box(arm - vec2(0.07, 0), vec2(0.22, 0.055), 0.0), (arm.x - 0.28 + abs(arm.y)) * 0.7), n == 1.0 ? TILE : GOLD);
        }
    } else if (id == LIBRARY) {
        shade(p, 0.68);
        dome(p - vec2(0, 0.56), 0.25, SLATE * 1.2);
        pane(block(p, 0.48, 0.44));
        part(max(block(p, 0.52, 0.44), abs(spaced(p.x, 0.19).x) - 0.045), PLASTER * 0.92);
        part(min(block(p, 0.6, 0.06), min(block(p - vec2(0, 0.42), 0.56, 0.06), spire(p - vec2(0, 0.48), 0.58, 0.2))), PLASTER);
    } else if (id == THRONE) {
        shade(p, 0.85);
        flag(p - vec2(0, 1.02));
        tower(p - vec2(sign(p.x) * 0.33, 0), 0.08, 0.72, PLASTER, SLATE);
        house(p, 0.62, 0.32, SLATE);
        tower(p - vec2(sign(p.x) * 0.64, 0), 0.1, 0.5, PLASTER, SLATE);
        solid(block(p, 0.19, 0.7), p, PLASTER);
        dome(p - vec2(0, 0.7), 0.22, GOLD * (1.0 + 0.3 * DUSK));
        pane(min(arch(p, 0.09, 0.3), length(p - vec2(0, 0.52)) - 0.07));
    } else {
        shade(p, 0.6);
        tree(p - vec2(0.42, 0.04), 0.8, mix(LEAF, TILE, 0.6));
        part(block(p - vec2(-0.32, 0.3), 0.045, 0.34), TILE * 0.8);
        house(p - vec2(-0.12, 0), 0.33, 0.3, SLATE);
        tower(p - vec2(0.14, 0), 0.12, 0.48, PLASTER, SLATE);
    }
}
