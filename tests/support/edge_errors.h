/* Measures how near the pixels on edges are to the mean of many samples over their squares. */
#pragma once

#include "support/rig.h"

/* Edge pixels, counted by their error in 255ths of the contrast across them. */
typedef struct edge_errors {
    int least_contrast; /* In levels, to count as an edge. 0 for the usual 40. */
    long counts[256], total;
    int worst_elsewhere; /* In levels, among the pixels that no edge crosses. */
} edge_errors;

/* The samples come from the reference. It must have one answer at each point: no soft lights. */
void measure_against_reference(const scene *s, const SDL_Surface *picture, edge_errors *errors);

/* They are the pixels of the same scene, lit far larger with no anti-aliasing. */
void measure_against_enlarged(const scene *s, const SDL_Surface *picture, edge_errors *errors);

double mean_edge_error(const edge_errors *errors);

/* The error that this share of the edge pixels are within. */
int edge_error_of_share(const edge_errors *errors, double share);
