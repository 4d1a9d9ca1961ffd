// Each place gives its `landscape`, and what its floors, walls, squares and rim are made of.
#include "glsl/brushes.glsl"
#if PLACE == 0
#include "glsl/places/garden.glsl"
#elif PLACE == 1
#include "glsl/places/keep.glsl"
#elif PLACE == 2
#include "glsl/places/night.glsl"
#elif PLACE == 3
#include "glsl/places/glacier.glsl"
#elif PLACE == 4
#include "glsl/places/pond.glsl"
#elif PLACE == 5
#include "glsl/places/hall.glsl"
#else
#include "glsl/places/study.glsl"
#endif
