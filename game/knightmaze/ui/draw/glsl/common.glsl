// What every board's shader starts from. A pixel's colour follows from `at` alone, so that a host
// may keep the pixels and slide them along. Lengths are in cells, with y downwards.
#define SQUARE 0
#define HEX 1
#define TRIANGLE 2
#define ROUND 3
#define UNTILED 4
uniform sampler2D cells;  // Row 0 has each fill's colour.
uniform vec3 grid;
uniform vec3 inks[6];
#define FADED inks[0]
#define TRAIL inks[1]
#define WALL inks[2]
#define MIST inks[3]
#define FLOOR inks[4]
#define BEHIND_ALL inks[5]
in vec2 at;
out vec4 pixel;

const float TAU = 6.2831853, NOWHERE = 9.0;

// What a point of a maze is near. All but the first three are distances.
struct Probe {
    int fill;  // 0 outside the maze
    int light;  // unseen, remembered, in sight
    vec2 glow;  // softly, whether it has been seen and whether it is in sight
    float wall, lit_wall, seam;
    vec2 trail;  // the way back to the start, and all that was walked
    vec2 way;  // in a woven maze, the middle of the passage, and of a bridge's deck
    vec2 deck_trail;
    float crown;
};

vec3 colour_of(int fill) {
    return texelFetch(cells, ivec2(fill, 0), 0).rgb;
}

// How much of this pixel a line covers, whose half width is given in pixels.
float cover(float distance, float radius) {
    return clamp(radius + 0.5 - distance * grid.z, 0.0, min(2.0 * radius, 1.0));
}
