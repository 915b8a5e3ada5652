/* What each tile value means. */
#include "world/light_index.h"

tl_tile_def tl_default_tile_def(const tl_world *world, tl_tile_kind kind)
{
    return (tl_tile_def){
        .kind = kind,
        .height = kind == TL_TILE_WALL ? tl_default_height(world) : 0,
        .tint = {1, 1, 1},
        .layers = TL_ALL_LAYERS,
        .albedo = kind == TL_TILE_WALL ? TL_WALL_ALBEDO : TL_FLOOR_ALBEDO,
    };
}

static void summarise(tl_world *world)
{
    tl_tile_summary summary = {
        .common_layers = TL_ALL_LAYERS, .lowest_wall = INFINITY, .lowest_roof = INFINITY};
    for (int value = 0; value < TL_TILE_VALUES; value++) {
        tl_tile *tile = &world->tiles[value];
        const tl_tile_def *def = &tile->def;
        tile->top = def->point_count ? 0 : def->height;
        tile->shadow_height = TL_MAX(tile->top, def->roof);
        summary.blocks[value] = def->kind == TL_TILE_WALL && !def->point_count;
        if (summary.blocks[value]) {
            summary.common_layers &= def->layers;
            summary.lowest_wall = TL_MIN(summary.lowest_wall, def->height);
        }
        if (def->roof > 0)
            summary.lowest_roof = TL_MIN(summary.lowest_roof, def->roof);
        summary.tallest = TL_MAX(summary.tallest, TL_MAX(def->height, def->roof));
        summary.raised[value] = def->height > 0 || def->roof > 0;
        summary.has_uneven |= summary.uneven[value] =
            def->kind == TL_TILE_GLASS || def->point_count;
        summary.has_faces |= summary.faced[value] = def->face != TL_FACE_NONE;
        summary.has_face[def->face] = true;
        summary.risen[value] = def->rise > 0;
        summary.highest_rise = TL_MAX(summary.highest_rise, def->rise);
        summary.has_emission |= summary.emissive[value] = tl_brightest(def->emission) > 0;
        summary.brightest_emission =
            TL_MAX(summary.brightest_emission, tl_brightest(def->emission));
        if (def->kind != TL_TILE_WALL)
            summary.brightest_floor_albedo =
                TL_MAX(summary.brightest_floor_albedo, tl_brightest(def->albedo));
    }
    world->summary = summary;
}

void tl_world_reset_tiles(tl_world *world)
{
    for (int value = 0; value < TL_TILE_VALUES; value++) {
        tl_release_body(&world->tiles[value].body, &world->allocator);
        world->tiles[value].def = tl_default_tile_def(world, value ? TL_TILE_WALL : TL_TILE_FLOOR);
    }
    summarise(world);
}

void tl_world_swap_tiles(tl_world *a, tl_world *b)
{
    for (int value = 0; value < TL_TILE_VALUES; value++) {
        const tl_tile tile = a->tiles[value];
        a->tiles[value] = b->tiles[value];
        b->tiles[value] = tile;
    }
    summarise(a);
    summarise(b);
}

static void check_def(tl_verdict *verdict, uint8_t tile, const tl_tile_def *def)
{
    tl_check_option(verdict, "kind", (int)def->kind, TL_TILE_GLASS);
    tl_check_number(verdict, "height", def->height, TL_HEIGHT_RULE);
    tl_check_number(verdict, "roof", def->roof, TL_HEIGHT_RULE);
    tl_check_number(verdict, "rise", def->rise, TL_HEIGHT_RULE);
    tl_check_option(verdict, "face", (int)def->face, TL_FACE_NORTH);
    tl_check_tint(verdict, "tint", def->tint);
    tl_check_color(verdict, "emission", def->emission);
    tl_check_tint(verdict, "albedo", def->albedo);
    tl_refuse_if(verdict, tile == 0, TL_BAD_OPTION,
                 "tile 0 is always plain floor: define 1 to 255");
    tl_refuse_if(verdict,
                 def->kind != TL_TILE_WALL && (def->face || def->point_count || def->rise > 0),
                 TL_BAD_OPTION, "only a wall can have a face, points or a rise");
    tl_refuse_if(verdict, def->face && def->rise > 0, TL_BAD_OPTION,
                 "a wall with a rise has faces of its own, so it cannot have a face too");
    tl_refuse_if(verdict, def->face && def->point_count, TL_BAD_OPTION,
                 "a wall with a face fills its cell, so it cannot have points");
}

static void check_fit(tl_verdict *verdict, const tl_body *body, tl_vec2 cell)
{
    const tl_box bounds = body->bounds;
    tl_refuse_if(verdict,
                 body->corner_count < 3 || bounds.left < 0 || bounds.top < 0 ||
                     bounds.right > cell.x || bounds.bottom > cell.y,
                 TL_BAD_OUTLINE,
                 "a tile's outline must have 3 or more points, all inside its cell");
}

static bool is_same(const tl_tile_def *a, const tl_tile_def *b)
{
    return a->kind == b->kind && a->height == b->height && a->roof == b->roof &&
           a->face == b->face && a->rise == b->rise && tl_colors_equal(a->tint, b->tint) &&
           tl_colors_equal(a->emission, b->emission) && a->layers == b->layers &&
           tl_colors_equal(a->albedo, b->albedo) &&
           tl_shapes_equal(&(tl_shape){.points = a->points, .point_count = a->point_count},
                           &(tl_shape){.points = b->points, .point_count = b->point_count});
}

tl_status tl_world_define_tile(tl_world *world, uint8_t tile, const tl_tile_def *def,
                               tl_error *error)
{
    tl_verdict verdict = tl_check_call(world, def, error);
    if (verdict.status)
        return verdict.status;
    check_def(&verdict, tile, def);
    if (!verdict.status && is_same(&world->tiles[tile].def, def))
        return TL_OK;
    tl_tile made = {.def = *def};
    tl_shape shape = {.points = def->point_count ? def->points : NULL,
                      .point_count = def->point_count};
    if (def->point_count) {
        tl_make_body(&verdict, &made.body, &shape, &world->allocator);
        check_fit(&verdict, &made.body, world->grid.tile_size);
    }
    made.def.points = shape.points;
    tl_release_body(verdict.status ? &made.body : &world->tiles[tile].body, &world->allocator);
    if (!verdict.status) {
        world->tiles[tile] = made;
        summarise(world);
        tl_rehang_lights(world, NULL);
        tl_note_all_reshaped(&world->changes);
    }
    return verdict.status;
}

tl_tile_def tl_world_get_tile_def(const tl_world *world, uint8_t tile)
{
    return world ? world->tiles[tile].def : tl_default_tile_def(NULL, TL_TILE_FLOOR);
}
