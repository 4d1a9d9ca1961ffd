// The slab on which a board lies. landscape.frag draws its edge and its shadow.
uniform vec4 slab;  // the board's width and height, the width of its rim, and its thickness
uniform vec2 outline;  // 1 if it is round, and 1 if a landscape lies beneath

float to_slab(vec2 p) {
    float corner = mix(slab.z * ROUNDNESS, slab.x / 2.0 + slab.z, outline.x);
    return box(p - slab.xy / 2.0, slab.xy / 2.0 + slab.z, corner);
}

vec3 bare_rim() {
    return mix(rim_of(RIM, at), vec3(1), 0.2 * (1.0 - inside(to_slab(at - vec2(0, 1.5 / grid.z)))));
}

// Software OpenGL runs both sides of every branch, so the landscape is left to a shader of its own.
void keep_to_slab() {
    if (inside(to_slab(at)) < 1.0 && outline.y > 0.0) discard;
}

void finish(vec3 colour) {
    pixel = vec4(mix(BEHIND_ALL, colour, inside(to_slab(at))), 1.0);
}
