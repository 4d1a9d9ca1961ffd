#version 330
// The land that the journey crosses, from the foreground up to the horizon.
#include "glsl/common.glsl"
#include "glsl/brushes.glsl"
#include "glsl/landmarks.glsl"
uniform vec4 sites[16];  // each landmark's foot, its size and its stop's id
const float PLOT = 24.0;  // the side of each texel of `cells`, which is 1 where a tree has room

// Each ridge hides the one behind it, and the far ones are hazy.
void ridges(vec2 q) {
    const float GAP = 0.2;
    for (int next = -1; next <= 1; next++) {
        float row = max(floor(-q.y / GAP) + float(next), 0.0);
        float below = -hills(q + vec2(row * 0.83, 0), -row * GAP, 0.1, 1.1 + 0.7 * dice(row, 1.0).x);
        vec3 grass = mix(MID, mod(row, 2.0) > 0.5 ? NEAR : LEAF, 0.3);
        grass = mix(mix(grass, SUN, 0.1), grass * 0.93, smoothstep(0.0, GAP, below));
        put(-below, mix(grass, mix(FAR, LOW, 0.15), 0.7 * exp(-row * 1.2)));
    }
}

// How much snow lies here, and how deep the night is.
vec2 climate(vec2 point) {
    vec2 sum = vec2(0);
    for (int n = 0; n < 16; n++) {
        vec2 from = (point - sites[n].xy) / sites[n].z * vec2(0.72, 1.25) + vec2(0, 0.2);
        int id = int(sites[n].w);
        sum += vec2(id == THIN_ICE || id == SUMMIT, id == LANTERN) * max(1.6 - length(from), 0.0);
    }
    return sum;
}

void woods(vec2 weather) {
    for (int down = 0; down < 2; down++) {
        float row = floor(at.y / PLOT) + float(down), shift = 0.5 * mod(row, 2.0);
        vec2 place = vec2(floor(at.x / PLOT + shift), row);
        ivec2 texel = clamp(ivec2(place), ivec2(0), textureSize(cells, 0) - 1);
        vec3 luck = dice(place);
        if (texelFetch(cells, texel, 0).r < 0.5 || noise(place * 0.3) + 0.35 * luck.z < 0.68) continue;
        vec2 foot = (place + vec2(0.5 - shift + (luck.x - 0.5) * 0.2, 0.4 + 0.5 * luck.y)) * PLOT;
        stand_at(foot, PLOT * (0.95 + 0.35 * luck.x));
        if (noise(place * 0.17 + 9.0) + weather.x + weather.y > 0.6) pine(here, 1.0, step(0.45, weather.x));
        else tree(here, 0.9, luck.y > 0.85 ? mix(LEAF, GOLD, 0.5) : LEAF);
    }
}

void main() {
    vec2 q = (at - view.xy) * vec2(view.z, -view.z), weather = climate(at);
    sky(q);
    put(length(q - sun_place()) - 0.04, SUN);
    put(hills(q, 0.09, 0.09, 0.6), mix(FAR, LOW, 0.55));
    ridges(q);
    float land = soft(hills(q, 0.0, 0.1, 1.1 + 0.7 * dice(0.0, 1.0).x), 0.002), edge = 0.45 + 0.3 * noise(at / 34.0);
    put((edge - weather.x) * 0.2, lit(SNOW * (0.97 - 0.05 * noise(at / vec2(60, 14)))), land * 0.94);
    paint = mix(paint, NEAR * vec3(0.3, 0.4, 0.8), 0.75 * smoothstep(0.0, 1.2, weather.y) * land);
    woods(weather);
    vec4 nearest = sites[0];
    for (int n = 1; n < 16; n++) {
        vec2 above = at + vec2(0, 0.5 * sites[n].z);
        if (distance(above, sites[n].xy) < distance(above, nearest.xy)) nearest = sites[n];
    }
    stand_at(nearest.xy, nearest.z);
    if (abs(here.x) < 0.95 && abs(here.y - 0.55) < 0.75) landmark(int(nearest.w), here);
    pixel = vec4(paint, 1.0);
}
