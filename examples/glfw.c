/* A torch on the mouse, in a game that has its own OpenGL context. It needs tilelight-core alone.
 */
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <tilelight/core.h>

/* Multiplies the window by the mask. In raylib or SFML, draw the texture with their multiply mode.
 */
static void apply(GLuint texture)
{
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, texture);
    glEnable(GL_BLEND);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    glBegin(GL_TRIANGLE_STRIP);
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, down = corner / 2;
        glTexCoord2i(right, down);
        glVertex2i(2 * right - 1, 1 - 2 * down);
    }
    glEnd();
}

int main(void)
{
    GLFWwindow *window = glfwInit() ? glfwCreateWindow(640, 480, "tilelight", NULL, NULL) : NULL;
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    GLuint texture;
    glGenTextures(1, &texture);

    tl_world_def map = tl_default_world_def();
    map.columns = 20;
    map.rows = 15;
    tl_world *world = tl_create_world(&map, NULL);
    tl_world_set_tile(world, 5, 4, 1);
    tl_world_set_tile(world, 12, 7, 1);
    tl_light_def light = tl_default_light_def();
    tl_light_id torch = tl_create_light(world, &light, NULL);

    tl_view_def screen = tl_default_view_def();
    screen.gl_loader = glfwGetProcAddress;
    tl_view *view = tl_create_view(world, &screen, NULL);

    tl_error error = {0};
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE) &&
           !error.status) {
        int width, height, window_width;
        double x, y;
        glfwGetFramebufferSize(window, &width, &height);
        glfwGetWindowSize(window, &window_width, NULL);
        tl_view_set_camera(view, (tl_vec2){0, 0}, (float)width / (float)window_width);
        glfwGetCursorPos(window, &x, &y);
        tl_light_set_position(world, torch, (tl_vec2){(float)x, (float)y});

        glViewport(0, 0, width, height);
        glClearColor(1, 0.8f, 0.5f, 1);
        glClear(GL_COLOR_BUFFER_BIT); /* Draw your game here, as if it were fully lit. */
        tl_mask mask;
        if (width && height && tl_view_write_gl_mask(view, width, height, texture, &mask, &error))
            apply(texture);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    if (error.status)
        fprintf(stderr, "%s\n", error.message);

    tl_destroy_view(view); /* while the context is still there */
    tl_destroy_world(world);
    glfwTerminate();
    return error.status;
}
