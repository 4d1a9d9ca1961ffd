// A grid of squares. From row 1, the texture has the cells in view: the fill, the trail, the walls
// that meet at the top left corner (seen, then in sight), and the light.
uniform vec4 part;  // the first column and row, and how many of each

ivec4 cell_at(vec2 p) {
    ivec2 index = ivec2(floor(p) - part.xy), within = clamp(index, ivec2(0), ivec2(part.zw) - 1);
    return ivec4(texelFetch(cells, within + ivec2(0, 1), 0) * 255.0 + 0.5) * int(index == within);
}

// The distance to the arms that reach from a centre to the left, right, top and bottom.
float to_arms(int bits, vec2 offset) {
    float distance = (bits & 15) != 0 ? length(offset) : NOWHERE;
    distance = (bits & (offset.x < 0.0 ? 1 : 2)) != 0 ? abs(offset.y) : distance;
    return (bits & (offset.y < 0.0 ? 4 : 8)) != 0 ? min(distance, abs(offset.x)) : distance;
}

// The same, but a bend is a quarter circle.
float to_trail(int bits, vec2 offset) {
    vec2 bend = vec2((bits >> 1 & 1) - (bits & 1), (bits >> 3 & 1) - (bits >> 2 & 1));
    return bend.x * bend.y != 0.0 ? abs(length(offset - bend * 0.5) - 0.5) : to_arms(bits, offset);
}

vec2 glow_of(vec2 p) {
    int light = cell_at(p).w;
    return vec2(light > 0, light > 1);
}

Probe probe(vec2 p) {
    ivec4 cell = cell_at(p);
    Probe found;
    found.fill = cell.x;
    found.light = cell.w;
    found.seam = NOWHERE;
    found.trail = vec2(to_trail(cell.y, fract(p) - 0.5), to_trail(cell.y >> 4, fract(p) - 0.5));
    vec2 shifted = p + 0.5 - WALL_SHIFT, share = fract(shifted);
    int walls = cell_at(shifted).z;
    found.wall = to_arms(walls, share - 0.5);
    found.lit_wall = to_arms(walls >> 4, share - 0.5);
    found.glow = vec2(1);
#if FOG
    vec2 upper = mix(glow_of(shifted - 1.0), glow_of(shifted - vec2(0, 1)), share.x);
    vec2 lower = mix(glow_of(shifted - vec2(1, 0)), glow_of(shifted), share.x);
    found.glow = smoothstep(vec2(0), vec2(0.5, 0.75), mix(upper, lower, share.y));
#endif
    return found;
}
