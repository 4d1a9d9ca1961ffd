// An inlaid wooden board, in a hall of tall windows with a chequered floor.
const float WALL_HALF = 0.1, WALL_HEIGHT = 0.1, ROUNDNESS = 0.5, INLAY = 1.0;

// Two arcs that meet in a point, over a sill at the origin.
float lancet(vec2 p, float half_width, float spring) {
    float arc = length(vec2(abs(p.x) + half_width * 0.6, max(p.y - spring, 0.0))) - half_width * 1.6;
    return max(arc, -p.y);
}

void landscape(vec2 q) {
    const float BAY = 0.38, GROUND = -0.17;
    vec2 bay = spaced(q.x + BAY / 2.0, BAY), pier = spaced(q.x, BAY), p = vec2(bay.x, q.y + 0.04);
    float spring = reach.y - 0.19, window = lancet(p, 0.075, spring);
    vec2 brick = bricks(q, vec2(0.095, 0.045));
    paint = mix(MID, FAR, 1.0 - smoothstep(-0.2, reach.y, q.y)) * (0.97 + 0.06 * brick.y);
    paint = mix(paint, SUN, 0.12 * soft(window, 0.09));
    put(window - 0.014, mix(FAR, SUN, 0.16));
    vec2 panes = vec2(p.x + p.y * 0.6, p.x - p.y * 0.6) * 22.0, lead = abs(fract(panes) - 0.5);
    vec3 glass = mix(LOW, HIGH, clamp(p.y / (spring + 0.1), 0.0, 1.0)), luck = dice(panes + bay.y * 9.0);
    put(window, mix(glass, luck.y > 0.5 ? BLOOM : SUN, luck.x > 0.8 ? 0.45 : 0.1 * luck.x));
    put(max(window, min((0.5 - max(lead.x, lead.y)) / 26.0 - 0.0005, abs(p.x) - 0.003)), MID, 0.6);
    float shaft = abs(pier.x) - 0.026, bands = min(abs(q.y - spring + 0.04), abs(q.y - GROUND - 0.012));
    vec3 marble = mix(FAR, SUN, 0.1) * (1.0 - 4.5 * pier.x);
    put(shaft, marble * (0.96 + 0.06 * wave(pier.x * 75.0)));
    put(box(vec2(pier.x, bands), vec2(0.038, 0.012), 0.004), marble * 1.08);
    vec2 sconce = vec2(pier.x, q.y - 0.1);
    shine(sconce - vec2(0, 0.025), 0.12, SUN, 0.2 + 0.3 * DUSK);
    put(spire(-sconce, 0.013, 0.04), NEAR * 0.7);
    put(oval(sconce - vec2(0, 0.016), vec2(0.008 - 0.12 * clamp(sconce.y - 0.014, 0.0, 0.03), 0.016)), SUN);
    float depth = max(0.06 - q.y, 0.1);
    vec2 plane = vec2(q.x * 2.4, 1.9) / depth, from_joint = (abs(fract(plane) - 0.5) - 0.25) * depth * vec2(0.42, 0.52 * depth);
    vec2 shares = clamp(from_joint * 2.0 * grid.z / view.z, -1.0, 1.0);
    vec3 tiles = mix(NEAR, TRIM, 0.5 + 0.5 * shares.x * shares.y);
    put(q.y - GROUND, mix(tiles, LOW, 0.22 * soft(abs(bay.x) - 0.06, 0.05) * smoothstep(-0.45, GROUND, q.y)));
    put(abs(q.y - GROUND) - 0.002, NEAR * 0.8);
}

float roughness(vec2 p) {
    return 0.0;
}

vec3 floor_of(vec3 colour, vec2 p) {
    return wood(colour, p);
}

vec3 top_of(vec3 colour, vec2 p, float depth) {
    return wood(colour, p);
}

// The grain runs the other way on every second square, as on a real board.
vec3 square_of(vec3 colour, vec2 p) {
    bool turned = mod(floor(p.x) + floor(p.y), 2.0) > 0.5;
    return wood(colour, (turned ? p.yx : p) + dice(p).xy * 40.0);
}

vec3 rim_of(vec3 colour, vec2 p) {
    return wood(wood(colour, p), p * 1.7);
}
