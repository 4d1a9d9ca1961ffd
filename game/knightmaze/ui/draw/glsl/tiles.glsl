// A maze on a tiling. Each pixel finds its own cell, so the cost is the same for any number.
// The texture is 256 wide. Row 1 has each ring's count and first cell. Then a texel for each cell:
// open sides and light, trail and deck, sides ever walked, fill. In fog there follows another for
// each cell: its sides that face a seen cell, and those that face one in sight.
uniform vec3 size;  // columns and rows, or the number of rings; then the number of cells

// A pixel's place in the nearest cell, and its distances from the three sides that it is nearest.
struct Spot {
    ivec2 texel;  // The cell's number, in two bytes: Adreno gives a member only 16 bits.
    ivec3 bits;
    vec3 to_sides;
    vec3 to_arms;  // the lines from the centre out through those sides
    float to_centre;
    float to_corner;
    bool outside;
};

ivec4 bytes(int index) {
    return ivec4(texelFetch(cells, ivec2(index & 255, index >> 8), 0) * 255.0 + 0.5);
}

ivec2 split(float cell) {
    return ivec2(int(cell) & 255, int(cell) >> 8);
}

float least(vec3 values) {
    return min(values.x, min(values.y, values.z));
}

#if SHAPE == ROUND
vec2 ring_at(float ring) {
    ivec4 entry = bytes(256 + int(ring));
    return vec2(entry.xz + entry.yw * 256);
}

// `p` is along the ring and outwards; the arm leans that far along for each unit outwards.
float to_spoke(vec2 p, float lean, float way) {
    vec2 along = normalize(vec2(lean, way));
    return dot(p, along) > 0.0 ? abs(p.x * along.y - p.y * along.x) : NOWHERE;
}

Spot locate(vec2 at) {
    vec2 from_middle = at - size.x;
    float radius = length(from_middle), ring = min(floor(radius), size.x - 1.0);
    float turns = fract(atan(from_middle.x, 1e-9 - from_middle.y) / TAU);
    vec2 own = ring_at(max(ring, 1.0));
    float index = min(floor(turns * own.x), own.x - 1.0), wide = TAU * radius / own.x;
    vec2 p = vec2((turns * own.x - index - 0.5) * wide, radius - ring - 0.5);
    float to_end = wide / 2.0 - abs(p.x);
    if (ring == 0.0) {
        int side = int(index);
        vec3 angles = (turns * 6.0 - index - 0.5 + vec3(0, 1, -1)) * TAU / 6.0;
        return Spot(ivec2(0), ivec3(1) << ivec3(side, (side + 5) % 6, (side + 1) % 6),
            vec3(1.0 - radius, NOWHERE, NOWHERE), radius * abs(sin(angles)), radius,
            length(vec2(to_end, 1.0 - radius)), false);
    }
    bool forks = ring_at(ring + 1.0).x > own.x;
    bool is_twin = ring > 1.0 && ring_at(ring - 1.0).x < own.x;
    float to_edge = 0.5 - abs(p.y), to_corner = length(vec2(to_end, to_edge));
    return Spot(split(own.y + index), ivec3(1, p.x > 0.0 ? 2 : 4, forks && p.x > 0.0 ? 16 : 8),
        vec3(0.5 + p.y, length(vec2(to_end, min(to_edge, 0.0))), abs(0.5 - p.y)),
        vec3(to_spoke(p, is_twin ? (0.5 - mod(index, 2.0)) * wide : 0.0, -1.0), abs(p.y),
            to_spoke(vec2(abs(p.x), p.y), forks ? wide / 4.0 : 0.0, 1.0)),
        length(p), forks ? min(to_corner, length(p - vec2(0, 0.5))) : to_corner, radius > size.x);
}
#else
const float S = 0.8660254;
// Of three lines through the centre: their directions, and the bits of the sides at their ends.
#if SHAPE == SQUARE
const vec3 RIGHT = vec3(1, 0, 1), DOWN = vec3(0, 1, 0);
const ivec3 AHEAD = ivec3(1, 2, 1), BEHIND = ivec3(4, 8, 4);
const float TO_SIDE = 0.5, HALF_SIDE = 0.5;

vec2 centre_of(vec2 cell) {
    return cell + 0.5;
}

vec2 near(vec2 at, float which) {
    return clamp(floor(at), vec2(0), size.xy - 1.0);
}
#elif SHAPE == HEX
const vec3 RIGHT = vec3(1, 0.5, -0.5), DOWN = vec3(0, S, S);
const ivec3 AHEAD = ivec3(1, 2, 4), BEHIND = ivec3(8, 16, 32);
const float TO_SIDE = 0.5, HALF_SIDE = S / 3.0;

vec2 centre_of(vec2 cell) {
    return vec2(cell.x + 0.5 + mod(cell.y, 2.0) / 2.0, (cell.y + 2.0 / 3.0) * S);
}

vec2 near(vec2 at, float which) {
    float row = clamp(floor(at.y / S - 2.0 / 3.0) + which, 0.0, size.y - 1.0);
    return vec2(clamp(floor(at.x - mod(row, 2.0) / 2.0), 0.0, size.x - 1.0), row);
}
#else
const vec3 RIGHT = vec3(S, 0, -S), DOWN = vec3(0.5, 1, 0.5);
const ivec3 AHEAD = ivec3(1, 2, 4), BEHIND = ivec3(8, 16, 32);
const float TO_SIDE = S / 2.0, HALF_SIDE = 0.75;

vec2 centre_of(vec2 cell) {
    return vec2((cell.x + 1.0) * HALF_SIDE, (3.0 * cell.y + 2.0 - mod(cell.x + cell.y, 2.0)) * TO_SIDE);
}

vec2 near(vec2 at, float which) {
    vec2 cell = floor(at / vec2(HALF_SIDE, 3.0 * TO_SIDE)) + vec2(which - 1.0, 0);
    return clamp(cell, vec2(0), size.xy - 1.0);
}
#endif

Spot locate(vec2 at) {
    vec2 one = near(at, 0.0), other = near(at, 1.0), p = at - centre_of(one), q = at - centre_of(other);
    bool is_first = dot(p, p) < dot(q, q);
    vec2 cell = is_first ? one : other;
    p = is_first ? p : q;
    vec3 along = p.x * RIGHT + p.y * DOWN, aside = abs(p.x * DOWN - p.y * RIGHT);
    ivec3 bits = BEHIND + (AHEAD - BEHIND) * ivec3(step(0.0, along));
    vec3 inside = TO_SIDE - abs(along), beyond = aside - HALF_SIDE;
#if SHAPE == TRIANGLE
    bits &= mod(cell.x + cell.y, 2.0) < 0.5 ? 42 : 21;
    inside += NOWHERE * vec3(equal(bits, ivec3(0)));
#endif
    vec3 past = max(beyond, 0.0);
    return Spot(split(cell.y * size.x + cell.x), bits, sqrt(inside * inside + past * past), aside,
        length(p), sqrt(least(inside * inside + beyond * beyond)), least(inside) < -1e-3);
}
#endif

float nearest(Spot spot, vec3 distances, int sides) {
    return least(distances + NOWHERE * vec3(equal(spot.bits & sides, ivec3(0))));
}

float to_way(Spot spot, int sides) {
    return sides == 0 ? NOWHERE : min(spot.to_centre, nearest(spot, spot.to_arms, sides));
}

Probe probe(vec2 p) {
    Spot spot = locate(p);
    int number = spot.texel.y * 256 + spot.texel.x;
    ivec4 cell = bytes(512 + number);
    ivec3 ways = cell.xyz & 63;
    int light = cell.x >> 6;
    Probe found;
    found.fill = spot.outside ? 0 : cell.w;
    found.light = spot.outside ? 2 : light;
    found.seam = least(spot.to_sides);
    found.wall = min(nearest(spot, spot.to_sides, ~ways.x), spot.to_corner / 1.1);
    found.lit_wall = light == 2 ? found.wall : NOWHERE;
    found.glow = vec2(1);
#if FOG
    ivec4 beside = bytes(512 + int(size.z) + number);
    vec2 away = vec2(nearest(spot, spot.to_sides, beside.x), nearest(spot, spot.to_sides, beside.y));
    found.glow = max(vec2(light > 0, light > 1), 1.0 - smoothstep(0.1, 0.45, away));
    // The corners of an unseen cell would show where nothing has been seen.
    if (light == 0) found.wall = spot.outside ? found.seam : nearest(spot, spot.to_sides, ~ways.x);
#endif
    ways *= int(!spot.outside && light > 0);
    int deck = 0;
#if RIBBONS
    deck = cell.y < 64 ? 0 : (AHEAD | BEHIND)[(cell.y >> 6) - 1];
    found.way = vec2(to_way(spot, ways.x & ~deck), to_way(spot, ways.x & deck));
    found.crown = spot.to_centre * spot.to_centre - found.way.y * found.way.y;
    found.deck_trail = vec2(to_way(spot, ways.y & deck), to_way(spot, ways.z & deck));
#endif
    found.trail = vec2(to_way(spot, ways.y & ~deck), to_way(spot, ways.z & ~deck));
    return found;
}
