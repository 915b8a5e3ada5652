/* Plans what is remembered, as one flat green light whose cookie is a picture of the fog. */
#include "plan/fog.h"

#include "plan/fog_area.h"
#include "plan/foot_light.h"
#include "plan/light_style.h"
#include "plan/parts.h"

/* Samples along one axis, counted in half tiles: odd ones are at centres, even ones between. */
typedef struct axis {
    int first, stride, count;
} axis;

/* Zoomed far out, about one sample a pixel is enough. An even stride keeps to tiles' centres. */
static axis sample_axis(int first_tile, int end_tile, double tile_pixels)
{
    const int stride =
        tile_pixels >= 2 ? 1 : 2 * (int)tl_min(ceil(1 / tile_pixels), TL_MAX_MAP_SIDE);
    const int first = 2 * first_tile / stride * stride - (stride > 1 ? stride - 1 : 0);
    return (axis){first, stride, (2 * end_tile - first + stride - 1) / stride + 1};
}

/* A sample counts only if every tile that it touches does, so the fade keeps to what was seen. */
static bool is_remembered(const tl_fog *fog, int x, int y)
{
    const int left = (x + 1) / 2 - 1, top = (y + 1) / 2 - 1, right = x / 2, bottom = y / 2;
    return x > 0 && y > 0 && tl_fog_remembers(fog, left, top) &&
           tl_fog_remembers(fog, right, top) && tl_fog_remembers(fog, left, bottom) &&
           tl_fog_remembers(fog, right, bottom);
}

static bool is_hidden_in_cut_tile(const tl_fog *fog, int column, int row, tl_point in_tile)
{
    const size_t index = tl_find_cut_tile(&fog->cut_tiles, column, row);
    const tl_cut_tile *tile = index < fog->cut_tiles.count ? &fog->cut_tiles.items[index] : NULL;
    return tile && tile->column == column && tile->row == row &&
           tile->hidden & tl_sample_bit((int)(in_tile.x * (TL_TILE_SAMPLES - 1) + 0.5),
                                        (int)(in_tile.y * (TL_TILE_SAMPLES - 1) + 0.5));
}

float tl_remembered_at(const tl_fog *fog, tl_point point)
{
    const tl_point place = tl_grid_to_tiles(&fog->world->grid, point);
    const int x = tl_floor_within(2 * place.x, -2, 2 * TL_MAX_MAP_SIDE),
              y = tl_floor_within(2 * place.y, -2, 2 * TL_MAX_MAP_SIDE);
    const int column = (x + 2) / 2 - 1, row = (y + 2) / 2 - 1;
    if (!tl_fog_remembers(fog, column, row) ||
        is_hidden_in_cut_tile(fog, column, row, tl_sub(place, (tl_point){column, row})))
        return 0;
    const double right = 2 * place.x - x, lower = 2 * place.y - y;
    const double top =
        is_remembered(fog, x, y) * (1 - right) + is_remembered(fog, x + 1, y) * right;
    const double bottom =
        is_remembered(fog, x, y + 1) * (1 - right) + is_remembered(fog, x + 1, y + 1) * right;
    return (float)(top + (bottom - top) * lower);
}

/* The fog's picture, as it lies in the world. */
typedef struct laid_fog {
    const tl_fog *fog;
    tl_point middle;
    double radius; /* of a circle that holds it */
    tl_style style;
} laid_fog;

static void add_fog(tl_planner *planner, const laid_fog *laid, const tl_window *window,
                    tl_patch patch)
{
    tl_style style = laid->style;
    tl_turn_style(&style, window);
    tl_make_round(&patch, window, laid->middle, laid->radius);
    patch.style = tl_planner_keep(planner, &style, sizeof style);
    tl_add_remembered_area(planner, laid->fog, window, &patch);
}

static void add_fog_everywhere(tl_planner *planner, const laid_fog *laid)
{
    const tl_plan *plan = planner->plan;
    tl_patch patch = {.paint = TL_PAINT_LIGHT,
                      .phase = TL_PHASE_FOG,
                      .falloff = TL_FALLOFF_NONE,
                      .color = {0, 1, 0}};
    add_fog(planner, laid, &plan->request.layout.mask, patch);
    tl_patch white = patch;
    white.color = (tl_color){1, 1, 1};
    patch.phase = TL_PHASE_SEEN_UPRIGHTS;
    for (size_t i = 0; i < plan->upright_count; i++) {
        const tl_upright *upright = &plan->uprights[i];
        const size_t first = planner->patches.count;
        patch.order = tl_order_of(upright, TL_STEP_LIGHTS);
        add_fog(planner, laid, &upright->foot, tl_is_level(upright) ? patch : white);
        tl_foot_light foot;
        if (!tl_is_level(upright) &&
            tl_keep_foot(planner, tl_paint_foot(planner, first, &upright->foot), upright, &foot))
            tl_add_foot_light(planner, &foot, NULL, upright, patch);
    }
}

static void plan_fog(tl_planner *planner, const void *subject)
{
    const tl_sight *sight = subject;
    const tl_grid *grid = &planner->world->grid;
    const tl_window *mask = &planner->plan->request.layout.mask;
    const tl_tile_range tiles = tl_grid_range(grid, planner->plan->shown_floor);
    const axis across = sample_axis(tiles.left, tiles.right, grid->tile_size.x * mask->scale.x);
    const axis down = sample_axis(tiles.top, tiles.bottom, grid->tile_size.y * mask->scale.y);
    uint16_t *texels =
        tl_arena_take(planner->arena, tl_plane_size(across.count, down.count), sizeof *texels);
    if (!texels)
        return;
    const tl_image image = {texels, across.count, down.count, .is_grey = true};
    for (int y = 0; y <= down.count; y++)
        for (int x = 0; x <= across.count; x++)
            *texels++ = UINT8_MAX * is_remembered(sight->fog, across.first + x * across.stride,
                                                  down.first + y * down.stride);
    tl_pair_rows(image.texels, across.count, down.count);

    /* Texels' centres fall on the samples. The light's ellipse need only hold the picture. */
    const tl_point middle =
        tl_grid_corner(grid, (across.first + (across.count - 1) * across.stride / 2.0) / 2,
                       (down.first + (down.count - 1) * down.stride / 2.0) / 2);
    const tl_point size = {across.count * across.stride / 2.0 * grid->tile_size.x,
                           down.count * down.stride / 2.0 * grid->tile_size.y};
    const double radius = tl_max(size.x, size.y);
    const tl_style style = {
        .heading = {1, 0},
        .cookie = tl_planner_keep(planner, &image, sizeof image),
        .cookie_half_size = {(float)(size.x / (2 * radius)), (float)(size.y / (2 * radius))},
    };
    add_fog_everywhere(planner, &(laid_fog){sight->fog, middle, radius, style});
}

void tl_plan_fog(tl_plan *plan)
{
    const tl_sight *sight = plan->request.sight;
    if (sight->fog && tl_fog_fits(sight->fog) && tl_brightest(sight->remembered) > 0)
        tl_plan_add_task(plan, plan_fog, sight);
}
