/* Holds a picture against the reference, to the accuracy that the library promises. */
#pragma once

#include "support/picture.h"
#include "support/reference.h"
#include "support/scene.h"
#include "support/span.h"

/* How a picture was made from its scene. */
typedef struct framing {
    SDL_Rect area;     /* The pixels that were lit. All others must be as they were. */
    SDL_Point corner;  /* The pixel at which the camera's point lies. */
    point scale;       /* Pixels to one of the host's drawing units. */
    Uint32 background; /* What every pixel was before. */
    double tolerance;  /* In 255ths. */
    bool on_gpu;       /* Each light that reaches a pixel adds 1 to the tolerance. */
    bool in_passes;    /* The ground pass was drawn, and then the light pass. */
    int mask_scale;
    double pixel_size;
} framing;

/* The whole of the scene's picture, lit by the CPU. */
framing plain_framing(const scene *s);

/* The world point that a pixel's centre shows. */
point point_shown(const scene *s, const framing *frame, int x, int y);

typedef struct mismatch {
    bool found;
    char text[160];
} mismatch;

mismatch find_mismatch(const scene *s, const framing *frame, const SDL_Surface *picture);

/* The reference, made ready for many points. Both arguments must outlive it. */
typedef struct judge judge;
judge *judge_open(const scene *s, const framing *frame);
void judge_close(judge *j);

/* The least and the most that each channel may be at one point of the world, in 255ths. */
shade judge_point(const judge *j, point at);

/* On a mismatch, prints the scene and the first wrong pixel. */
void assert_no_mismatch(const scene *s, mismatch result);
void assert_matches_and_free(const scene *s, const framing *frame, SDL_Surface *picture);
