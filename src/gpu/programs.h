/* Compiles the programs in shaders/, whose text embed.py makes into these strings. */
#pragma once

#include "gpu/gl.h"

#define TL_MOST_SHADER_PARTS 16

extern const char *const tl_lamps_glsl[TL_MOST_SHADER_PARTS];
extern const char *const tl_plain_glsl[TL_MOST_SHADER_PARTS];
extern const char *const tl_blocks_glsl[TL_MOST_SHADER_PARTS];
extern const char *const tl_lean_blocks_glsl[TL_MOST_SHADER_PARTS];

typedef enum tl_program_kind {
    TL_PROGRAM_LAMPS,
    TL_PROGRAM_PLAIN,
    TL_PROGRAM_BLOCKS,
    TL_PROGRAM_LEAN_BLOCKS,
    TL_PROGRAM_COUNT
} tl_program_kind;

typedef struct tl_program {
    unsigned name;
    int settings; /* where that uniform is */
} tl_program;

/* Its name is 0 if the driver refuses it. It changes which program is in use. */
tl_program tl_compile_program(const tl_gl *gl, tl_program_kind kind);
