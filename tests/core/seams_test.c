/* Wherever the camera stops, geometry must put a straight edge on the pixels that the CPU does. */
#include "support/rig.h"

enum {
    STEPS_A_PIXEL = 600, /* Finer than the 1/256 to which a GPU rounds a vertex. */
    LEAST_CONTRAST = 12,
    SEAM_LENGTH = 4 /* Lone pixels of a slanted edge may have either side's value. */
};

static bool differs(SDL_Surface *const pictures[2], int x, int y)
{
    return x >= 0 && x < pictures[0]->w && y < pictures[0]->h &&
           pixel_difference(*picture_pixel(pictures[0], x, y), *picture_pixel(pictures[1], x, y)) >=
               LEAST_CONTRAST;
}

static void require_no_seam(const scene *s, SDL_Surface *const pictures[2])
{
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->width; x++) {
            for (int slant = -1; slant <= 1; slant++) {
                int length = 0;
                while (differs(pictures, x + slant * length, y + length))
                    length++;
                require(length < SEAM_LENGTH, "camera x %.4f: a seam of %d pixels from (%d, %d)",
                        s->camera.x, length, x, y);
            }
        }
    }
}

static void scroll_through_a_pixel(const rig *r, scene *s)
{
    const rig on_cpu = {.name = "surface", .backend = TL_BACKEND_CPU};
    stage stages[2] = {stage_open(r, s, NULL), stage_open(&on_cpu, s, NULL)};
    for (int step = 0; step < STEPS_A_PIXEL; step++) {
        s->camera.x = (float)step / STEPS_A_PIXEL / s->zoom;
        SDL_Surface *const pictures[2] = {stage_light(&stages[0]), stage_light(&stages[1])};
        require_no_seam(s, pictures);
        SDL_FreeSurface(pictures[0]);
        SDL_FreeSurface(pictures[1]);
    }
    stage_close(&stages[0]);
    stage_close(&stages[1]);
    scene_free(s);
}

static scene yard(float sun_direction)
{
    scene s = scene_of_map("....../.#.#../.##.../...#../......");
    s.sun = (tl_sun){sun_direction, 20, {1, 1, 1}, 0.4f, .shadow = 0.5f};
    return s;
}

static void walls_meet_their_sun_shadows(void **state)
{
    /* Along the walls, nearly so, and through their corners. */
    static const float directions[] = {100, 90, 90.003f, 45, 135};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        scene s = yard(directions[i]);
        scroll_through_a_pixel(*state, &s);
    }
}

static void lamps_meet_wall_faces(void **state)
{
    scene s = yard(100);
    scene_add_kind(&s, TL_TILE_WALL)->face = TL_FACE_SOUTH;
    scene_add_light(&s, 48, 72, 150)->intensity = 0.5f;
    s.zoom = 1.5f;
    scroll_through_a_pixel(*state, &s);
}

static void lamps_meet_glowing_tiles(void **state)
{
    scene s = scene_of_map("....../.#.#../.#2.../...#../......");
    scene_add_kind(&s, TL_TILE_WALL);
    scene_add_kind(&s, TL_TILE_WALL)->emission = (tl_color){0.4f, 0.4f, 0.4f};
    scene_add_light(&s, 48, 64, 150)->intensity = 0.5f;
    scroll_through_a_pixel(*state, &s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_meet_their_sun_shadows),
        cmocka_unit_test(lamps_meet_wall_faces),
        cmocka_unit_test(lamps_meet_glowing_tiles),
    };
    return RUN_ON_RIG(tests);
}
