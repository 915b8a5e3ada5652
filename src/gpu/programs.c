#include "gpu/programs.h"

#include "gpu/gl_state.h"

static void attach(const tl_gl *gl, unsigned program, unsigned stage, const char *const *text)
{
    const char *parts[2 + TL_MOST_SHADER_PARTS] = {
        gl->is_es ? "#version 300 es\n" : "#version 330 core\n",
        stage == TL_GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                     : "#define VARYING in\n"};
    int count = 2;
    for (int i = 0; i < TL_MOST_SHADER_PARTS && text[i]; i++)
        parts[count++] = text[i];
    const unsigned shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, count, parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader); /* It goes with its program. */
}

tl_program tl_compile_program(const tl_gl *gl, tl_program_kind kind)
{
    static const char *const *const texts[TL_PROGRAM_COUNT] = {tl_lamps_glsl, tl_plain_glsl,
                                                               tl_blocks_glsl, tl_lean_blocks_glsl};
    static const char *const samplers[TL_TEXTURE_COUNT] = {"records", "images", "normals", "lamps"};
    const unsigned program = gl->CreateProgram();
    attach(gl, program, TL_GL_VERTEX_SHADER, texts[kind]);
    attach(gl, program, TL_GL_FRAGMENT_SHADER, texts[kind]);
    gl->LinkProgram(program);
    int is_linked = 0;
    gl->GetProgramiv(program, TL_GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        gl->DeleteProgram(program);
        return (tl_program){0};
    }
    gl->UseProgram(program);
    for (int unit = 0; unit < TL_TEXTURE_COUNT; unit++)
        gl->Uniform1i(gl->GetUniformLocation(program, samplers[unit]), unit);
    return (tl_program){program, gl->GetUniformLocation(program, "settings")};
}
