/* For a picture that has none of the costly traits. Without their code, each patch is quicker. */
#define LEFT_OUT TL_RECORD_COSTLY
#include "blocks.glsl"
