/* Adds heights and the other features of light to scenes, at random. */
#pragma once

#include "support/sample_scenes.h"

/* In the order in which they are added: later ones vary what earlier ones made. */
#define FOR_EACH_FEATURE(X)                                                                        \
    X(occluders, OCCLUDERS)                                                                        \
    X(shaped_tiles, SHAPED_TILES)                                                                  \
    X(glass, GLASS)                                                                                \
    X(faces, FACES)                                                                                \
    X(emission, EMISSION)                                                                          \
    X(heights, HEIGHTS)                                                                            \
    X(roofs, ROOFS)                                                                                \
    X(sun, SUN)                                                                                    \
    X(drop_shadows, DROP_SHADOWS)                                                                  \
    X(volumes, VOLUMES)                                                                            \
    X(raised_lamps, RAISED_LAMPS)                                                                  \
    X(inverse_square, INVERSE_SQUARE)                                                              \
    X(layers, LAYERS)                                                                              \
    X(soft_shadows, SOFT_SHADOWS)                                                                  \
    X(lines, LINES)                                                                                \
    X(spots, SPOTS)                                                                                \
    X(cookies, COOKIES)                                                                            \
    X(curves, CURVES)                                                                              \
    X(glow, GLOW)                                                                                  \
    X(darkness, DARKNESS)                                                                          \
    X(normals, NORMALS)                                                                            \
    X(overbright, OVERBRIGHT)                                                                      \
    X(roll_off, ROLL_OFF)                                                                          \
    X(bands, BANDS)                                                                                \
    X(dither, DITHER)                                                                              \
    X(three_quarter, THREE_QUARTER)                                                                \
    X(blocks, BLOCKS)                                                                              \
    X(billboards, BILLBOARDS)                                                                      \
    X(transforms, TRANSFORMS)                                                                      \
    X(clipping, CLIPPING)

#define FEATURE_CONSTANT(name, constant) constant,

typedef enum feature {
    FOR_EACH_FEATURE(FEATURE_CONSTANT) FEATURE_COUNT
} feature;

/* A set of features has a bit for each. */
#define WITH(feature) (1u << (feature))
#define HARD_FEATURES ((WITH(SOFT_SHADOWS) - 1) | WITH(TRANSFORMS))
#define UPRIGHT_FEATURES (WITH(FACES) | WITH(THREE_QUARTER) | WITH(BLOCKS) | WITH(BILLBOARDS))
#define ALL_FEATURES (WITH(FEATURE_COUNT) - 1)

/* About one in `odds` of a set. */
unsigned some_features(unsigned seed, unsigned set, int odds);

void add_features(scene *s, unsigned seed, unsigned set);

/* random_scene with features added. */
scene featured_scene(unsigned seed, unsigned set);

/* A circle, a segment or a polygon, often concave, somewhere on the map. */
tl_shape random_shape(dice *d, scene *s);
tl_vec2 random_place(dice *d, const scene *s);

/* Turns, squashes, skews or mirrors the camera about the picture's centre. */
void add_transform(dice *d, scene *s);
