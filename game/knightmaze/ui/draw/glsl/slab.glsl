// The slab on which a board lies, before its landscape.
uniform vec4 slab;  // the board's width and height, the width of its rim, and its thickness

float to_slab(vec2 p) {
#if SHAPE == ROUND
    return length(p - slab.xy / 2.0) - slab.x / 2.0 - slab.z;
#else
    return box(p - slab.xy / 2.0, slab.xy / 2.0 + slab.z, slab.z * ROUNDNESS);
#endif
}

// With only its rim painted.
vec3 bare_slab() {
    float top = to_slab(at), foot = to_slab(at - vec2(0, slab.w)), bevel = 1.5 / grid.z;
    vec3 colour = rim_of(RIM, at);
    colour = mix(colour, vec3(1), 0.2 * (1.0 - inside(to_slab(at - vec2(0, bevel)))));
    if (top * grid.z > -1.0) {
        float shadow = soft(to_slab(at - vec2(0, slab.w * 2.2)), slab.w * 2.6);
        vec3 beyond = surround() * (1.0 - mix(0.26, 0.45, DUSK) * shadow);
        colour = mix(mix(beyond, RIM * vec3(0.6, 0.58, 0.66), inside(foot)), colour, inside(top));
    }
    return colour;
}
