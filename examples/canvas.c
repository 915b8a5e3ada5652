/*
 * A torch on the mouse, in a browser, with WebGL 2 and no SDL. Put this and canvas.html beside the
 * amalgamation (docs/building.md), build it, and open the page:
 *
 *     emcc -O3 canvas.c tilelight.c -o canvas.js -sSINGLE_FILE -sALLOW_MEMORY_GROWTH \
 *         -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_start,_draw \
 *         -sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString
 */
#include "tilelight.h"

#include <GLES3/gl3.h>

tl_gl_loader emscripten_webgl_get_proc_address;

enum {
    WIDTH = 640,
    HEIGHT = 384
};

static tl_world *world;
static tl_view *view;
static tl_light_id torch;
static GLuint texture;

static void add_shader(GLuint program, GLenum stage, const char *text)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/* Has each draw of three vertices multiply the canvas by the texture. */
static void prepare_to_multiply(void)
{
    const GLuint program = glCreateProgram();
    add_shader(program, GL_VERTEX_SHADER,
               "#version 300 es\n"
               "out vec2 at;"
               "void main() {"
               "    at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;"
               "    gl_Position = vec4(at * vec2(2, -2) + vec2(-1, 1), 0, 1);"
               "}");
    add_shader(program, GL_FRAGMENT_SHADER,
               "#version 300 es\n"
               "precision highp float;"
               "uniform sampler2D mask; in vec2 at; out vec4 color;"
               "void main() { color = texture(mask, at); }");
    glLinkProgram(program);
    glUseProgram(program);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
}

bool start(void)
{
    tl_world_def world_def = tl_default_world_def();
    world_def.columns = WIDTH / 32;
    world_def.rows = HEIGHT / 32;
    world_def.ambient = (tl_color){0.1f, 0.1f, 0.2f};
    world = tl_create_world(&world_def, NULL);
    tl_world_set_tile(world, 7, 4, 1);
    tl_world_set_tile(world, 12, 7, 1);

    tl_light_def torch_def = tl_default_light_def();
    torch_def.radius = 320;
    torch_def.color = (tl_color){0.9f, 0.7f, 0.4f};
    torch = tl_create_light(world, &torch_def, NULL);

    prepare_to_multiply();
    tl_view_def view_def = tl_default_view_def();
    view_def.gl_loader = emscripten_webgl_get_proc_address;
    view = tl_create_view(world, &view_def, NULL);
    return view && torch.value;
}

/* Returns why the CPU made the light, or what went wrong; or NULL if the GPU made it. */
const char *draw(float x, float y)
{
    static tl_error error;
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT); /* Draw your game here, fully lit. */
    tl_light_set_position(world, torch, (tl_vec2){x, y});
    tl_mask mask;
    if (!tl_view_write_gl_mask(view, WIDTH, HEIGHT, texture, &mask, &error))
        return error.message;
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return tl_view_get_stats(view).why_cpu;
}
