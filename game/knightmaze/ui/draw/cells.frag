#version 330
#define WALLS 0
uniform sampler2D cells;
uniform sampler2D corners;
uniform vec3 grid;
uniform vec2 radii;  // half the width of a wall and of the trail, in pixels
uniform vec3 inks[4];  // faded trail, trail, remembered wall, wall in sight
in vec2 at;
out vec4 pixel;

// The distance to the arms that reach from a centre to the left, right, top and bottom.
float to_arms(int bits, ivec2 nearest, vec3 distances) {
    float distance = (bits & 15) != 0 ? distances.z : 9.0;
    distance = (bits & nearest.x) != 0 ? distances.y : distance;
    return (bits & nearest.y) != 0 ? min(distance, distances.x) : distance;
}

// The same, but a bend is a quarter circle.
float to_trail(int bits, ivec2 nearest, vec3 distances, vec2 from_centre) {
    vec2 bend = vec2((bits >> 1 & 1) - (bits & 1), (bits >> 3 & 1) - (bits >> 2 & 1));
    float to_arc = abs(length(from_centre - bend * 0.5) - 0.5);
    return bend.x * bend.y != 0.0 ? to_arc : to_arms(bits, nearest, distances);
}

float cover(float distance, float radius) {
    return clamp(radius + 0.5 - distance * grid.z, 0.0, min(2.0 * radius, 1.0));
}

ivec2 nearest_sides(vec2 offset) {
    return ivec2(offset.x < 0.0 ? 1 : 2, offset.y < 0.0 ? 4 : 8);
}

void main() {
    vec4 cell = texelFetch(cells, ivec2(at), 0);
    vec3 colour = cell.rgb;
#if WALLS
    int trail = int(cell.a * 255.0 + 0.5);
    vec2 offset = fract(at) - 0.5;
    ivec2 nearest = nearest_sides(offset);
    vec3 distances = vec3(abs(offset), length(offset));
    colour = mix(colour, inks[0], cover(to_trail(trail >> 4, nearest, distances, offset), radii.y * 0.6));
    colour = mix(colour, inks[1], cover(to_trail(trail & 15, nearest, distances, offset), radii.y));

    // A wall an odd number of pixels wide is sharp only if centred on a pixel.
    vec2 shifted = at + 0.5 - fract(max(radii.x, 0.5)) / grid.z;
    int walls = int(texelFetch(corners, ivec2(shifted), 0).r * 255.0 + 0.5);
    offset = fract(shifted) - 0.5;
    nearest = nearest_sides(offset);
    distances = vec3(abs(offset), length(offset));
    colour = mix(colour, inks[2], cover(to_arms(walls, nearest, distances), radii.x));
    colour = mix(colour, inks[3], cover(to_arms(walls >> 4, nearest, distances), radii.x));
#endif
    pixel = vec4(colour, 1.0);
}
