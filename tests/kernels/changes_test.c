/* A view's record must have each kept mask repaint all that changed since its turn, and no more. */
#include "render/view.h"
#include "support/check.h"
#include "support/random.h"

enum {
    MOST_WIDTH = 2200,
    MOST_HEIGHT = 1100
};

static bool holds(tl_rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static tl_rect random_rect(dice *d, int width, int height)
{
    return (tl_rect){random_int(d, -40, width), random_int(d, -40, height),
                     random_int(d, 0, width / 2 + 40), random_int(d, 0, height / 2 + 40)};
}

/* Whether any of the rectangles has a pixel of the mask in the same plot as this one. */
static bool shares_a_plot(const tl_zone *zone, const tl_rect *rects, int count, int x, int y)
{
    const int across = 1 << zone->across_shift, down = 1 << zone->down_shift;
    const tl_rect plot = tl_rect_intersection((tl_rect){x - x % across, y - y % down, across, down},
                                              (tl_rect){0, 0, zone->width, zone->height});
    for (int i = 0; i < count; i++)
        if (!tl_rect_is_empty(tl_rect_intersection(rects[i], plot)))
            return true;
    return false;
}

static void a_zone_comes_apart_into_just_the_plots_that_were_added(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 300; seed++) {
        dice d = {seed};
        const int width = seed % 3 ? random_int(&d, 1, MOST_WIDTH) : 2048;
        const int height = seed % 4 ? random_int(&d, 1, MOST_HEIGHT) : 1024;
        tl_zone zone = tl_empty_zone(width, height);
        tl_rect added[5], pieces[TL_PLOTS];
        for (int i = 0; i < COUNT_OF(added); i++)
            tl_zone_add(&zone, added[i] = random_rect(&d, width, height));
        int count = 0;
        for (tl_zone rest = zone; count < TL_PLOTS && tl_zone_take_rect(&rest, &pieces[count]);)
            count++;
        const tl_rect bounds = tl_zone_bounds(&zone);
        for (int point = 0; point < 300; point++) {
            const int x = random_int(&d, 0, width - 1), y = random_int(&d, 0, height - 1);
            const bool is_in = shares_a_plot(&zone, added, COUNT_OF(added), x, y);
            int holders = 0;
            for (int i = 0; i < count; i++)
                holders += holds(pieces[i], x, y);
            require(holders == is_in && tl_zone_touches(&zone, (tl_rect){x, y, 1, 1}) == is_in &&
                        (!is_in || holds(bounds, x, y)),
                    "seed %u: pixel (%d, %d)", seed, x, y);
        }
    }
}

static void only_the_changed_part_is_painted_again(void **state)
{
    (void)state;
    enum {
        WIDTH = 90,
        HEIGHT = 50
    };
    tl_world_def world_def = tl_default_world_def();
    world_def.columns = world_def.rows = 1;
    tl_world *world = tl_create_world(&world_def, NULL);
    const tl_light_def light = tl_default_light_def();
    tl_create_light(world, &light, NULL);
    const tl_view_def def = tl_default_view_def();
    tl_view *view = tl_create_view(world, &def, NULL);
    tl_mask mask;
    require(tl_view_write_mask(view, WIDTH, HEIGHT, TL_PIXELS_RGBA, &mask, NULL), "no mask");
    static uint32_t before[HEIGHT * WIDTH];
    memcpy(before, mask.pixels.data, sizeof before);
    memset(mask.pixels.data, 0, sizeof before);

    tl_zone changed = tl_empty_zone(WIDTH, HEIGHT);
    tl_zone_add(&changed, (tl_rect){37, 33, 41, 16});
    tl_note_mask_changed(&view->drawing->changes, &changed);
    require(tl_view_write_mask(view, WIDTH, HEIGHT, TL_PIXELS_RGBA, &mask, NULL), "no mask");
    for (int i = 0; i < COUNT_OF(before); i++) {
        const bool is_inside = holds((tl_rect){32, 32, 58, 18}, i % WIDTH, i / WIDTH);
        assert_int_equal(((uint32_t *)mask.pixels.data)[i], is_inside ? before[i] : 0);
    }
    tl_destroy_view(view);
    tl_destroy_world(world);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_comes_apart_into_just_the_plots_that_were_added),
        cmocka_unit_test(only_the_changed_part_is_painted_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
