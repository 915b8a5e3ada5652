/* Tells free-standing things, low furniture and buildings apart, by their shapes. */
#include "load/level/level.h"

/* In cells. */
#define WIDEST_THING 8.0
#define TALLEST_THING 9.0
#define WIDEST_BUILDING 24.0

/* Leaves and railings let some light by, and a black silhouette looks like a hole in the floor. */

typedef struct shape {
    double width, height; /* in cells */
    bool is_whole;        /* its outline is drawn all round, not cut off at a tile's edge */
    bool has_wide_foot;
    bool is_box;
} shape;

static shape shape_of(const tl_clump *clump)
{
    const double width = clump->box.right - clump->box.left,
                 height = clump->box.bottom - clump->box.top;
    const bool has_wide_foot = clump->foot_width >= 0.8 * width;
    return (shape){width / TL_SAMPLES, height / TL_SAMPLES,
                   clump->is_one_object || clump->cut <= (width + height) / 2.5, has_wide_foot,
                   has_wide_foot && clump->opaque >= 0.8 * width * height};
}

static void use_as(tl_level *level, const uint32_t *scraps, size_t count, tl_scrap_use use)
{
    for (size_t i = 0; i < count; i++)
        level->scraps.items[scraps[i]].use = (uint8_t)use;
}

/* The box round all that shows, to the pixel as far as the samples tell. */
static tl_box bounds_of(const tl_level *level, const tl_scrap *scrap)
{
    const tl_box cell = tl_box_of_scrap(level, scrap);
    return tl_box_moved(tl_swatch_of(level, scrap)->bounds, (tl_point){cell.left, cell.top});
}

bool tl_stand_up(tl_level *level, const uint32_t *scraps, size_t count)
{
    tl_box box = TL_EMPTY_BOX;
    for (size_t i = 0; i < count; i++)
        box = tl_box_union(box, bounds_of(level, &level->scraps.items[scraps[i]]));
    /* The lowest pixels are the front of its base, so it stands a little behind them. */
    const double depth = tl_min(level->cell.y / 4, (box.bottom - box.top) / 6);
    const tl_point foot = {(box.left + box.right) / 2, box.bottom - depth};
    use_as(level, scraps, count, TL_USED_STANDING);
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = level->scraps.items[scraps[i]].cell;
        if (tl_box_of_cell(level, cell).bottom > foot.y - level->cell.y)
            level->marks[cell] |= TL_CELL_THING;
    }
    tl_billboard_def def = tl_default_billboard_def();
    def.shadow = TL_THING_SHADOW;
    return tl_add_cutout(level, scraps, count, box, foot, def);
}

static void mark_cells(tl_level *level, const uint32_t *scraps, size_t count, uint16_t mark)
{
    for (size_t i = 0; i < count; i++) {
        const tl_scrap *scrap = &level->scraps.items[scraps[i]];
        if (tl_count_samples(tl_swatch_of(level, scrap)->opaque) >= TL_ALL_SAMPLES / 2)
            level->marks[scrap->cell] |= mark;
    }
}

/* Whether something that stops no walker stands up all the same, as a tree in a wood does. */
static bool stands_unblocked(const tl_level *level, const tl_clump *clump, shape form)
{
    if (!form.is_whole || clump->has_terrain || clump->is_laid || !clump->is_underfoot)
        return false;
    if (clump->is_overhead || (form.height >= 1.5 && !form.has_wide_foot && clump->is_raised))
        return true;
    if (form.is_box && form.width > form.height)
        return false;
    const bool is_bulky = clump->opaque >= TL_ALL_SAMPLES * 2 / 5;
    if (!level->has_collision)
        return is_bulky && (clump->is_raised || form.height >= 1.25);
    return form.height >= 1.5 && form.height >= form.width && !form.has_wide_foot;
}

static bool stand_tall(tl_level *level, shape form, const uint32_t *scraps, size_t count)
{
    level->tall_things += form.height >= 1.5 && !form.has_wide_foot;
    return tl_stand_up(level, scraps, count);
}

static bool is_too_large(shape form)
{
    return form.width > WIDEST_THING || form.height > TALLEST_THING;
}

static double fill_of(const tl_clump *clump, shape form)
{
    return clump->opaque / (form.width * form.height * TL_ALL_SAMPLES);
}

static bool is_building(const tl_level *level, const tl_clump *clump, shape form)
{
    const double fill = fill_of(clump, form), foot = clump->foot_width / (form.width * TL_SAMPLES);
    if (form.height < 2.6)
        return false;
    /* Indoors, a table or a counter may be as large as a hut. */
    if (!level->is_outdoors)
        return form.width >= 3.5 && fill >= 0.9 && form.has_wide_foot;
    const bool is_leafy = clump->green * 2 >= clump->opaque;
    if (form.width < 3.5)
        return form.width >= 2.6 && form.is_box && fill >= 0.85 && !is_leafy;
    const bool is_mostly_solid = clump->solid_cells * 2 >= clump->cells;
    return fill >= 0.65 && (foot >= 0.7 || (is_mostly_solid && (fill >= 0.8 || !is_leafy)));
}

/* What shows its top takes up as much floor as picture. What stands hides the floor behind it. */
static bool is_furniture(const tl_level *level, const tl_clump *clump, shape form)
{
    if (!clump->solid_cells || form.width < 1.4 || clump->is_at_rim ||
        clump->cells_on_wall * 5 >= clump->cells * 2)
        return false;
    if (level->is_outdoors)
        return form.is_box && !clump->is_overhead && form.height >= 1.2 &&
               form.height <= form.width;
    return form.height >= 1 &&
           (fill_of(clump, form) >= 0.7 || (form.width >= 2.5 && form.has_wide_foot));
}

static bool is_pond(const tl_level *level, const tl_clump *clump, shape form)
{
    return level->is_outdoors && !clump->is_overhead && clump->blue * 5 >= clump->opaque * 2 &&
           form.height <= 1.25 * form.width && form.width <= 2.5 * form.height;
}

/* A tree is known by its tiles alone, even where it touches other trees or a wall. */
static bool judge_tileset_picture(tl_level *level, const tl_clump *clump, const uint32_t *scraps,
                                  size_t count)
{
    const shape form = shape_of(clump);
    if (is_too_large(form) || !form.is_whole || form.height < 1.25)
        return true;
    if (clump->is_told_to_stand)
        return tl_stand_up(level, scraps, count);
    if (form.has_wide_foot || is_building(level, clump, form) || is_furniture(level, clump, form) ||
        is_pond(level, clump, form))
        return true;
    const bool stands =
        clump->solid_foot_cells && clump->is_underfoot && !clump->has_terrain
            ? !clump->is_on_wall || (clump->is_overhead && clump->solid_cells * 4 <= clump->cells)
            : stands_unblocked(level, clump, form);
    return !stands || stand_tall(level, form, scraps, count);
}

/* A long row would swing round as one picture, so it stands a sprite at a time. */
static bool stand_sprites(tl_level *level, const uint32_t *scraps, size_t count)
{
    const tl_scrap *all = level->scraps.items;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && all[scraps[end]].sprite == all[scraps[first]].sprite)
            end++;
        if (!tl_stand_up(level, scraps + first, end - first))
            return false;
    }
    return true;
}

static bool judge_told(tl_level *level, const tl_clump *clump, const uint32_t *scraps, size_t count)
{
    if (!clump->is_told_to_stand)
        return true;
    const shape form = shape_of(clump);
    return form.width > WIDEST_BUILDING || form.height > WIDEST_BUILDING
               ? stand_sprites(level, scraps, count)
               : tl_stand_up(level, scraps, count);
}

/* Walls fill their tiles or run a long way. Furniture has a margin, and ends. */
static bool is_piece_of_wall(const tl_clump *clump, shape form)
{
    const double along = tl_max(form.width, form.height), across = tl_min(form.width, form.height);
    return clump->is_wall_art || clump->opaque >= clump->cells * TL_NEARLY_ALL_SAMPLES ||
           (along >= 3.5 && across <= 1 && clump->solid_cells >= 3);
}

/* The shore that a building stands by, or a flower bed painted with its grass, touches it too. */
static bool is_beside_building(const tl_level *level, const tl_clump *clump, const tl_scrap *scrap)
{
    const tl_swatch *swatch = tl_swatch_of(level, scrap);
    if (scrap->role == TL_ROLE_OVERHEAD || clump->is_one_object)
        return false;
    if (tl_is_marked(level, scrap->cell, TL_CELL_WATER))
        return swatch->blue && clump->cells_on_water * 8 > clump->cells;
    const bool is_at_foot = tl_box_of_cell(level, scrap->cell).bottom / level->cell.y + 1 >
                            clump->box.bottom / TL_SAMPLES;
    return (clump->is_laid && tl_is_terrain(level, scrap)) ||
           (is_at_foot && swatch->is_full && level->has_collision &&
            !tl_is_marked(level, scrap->cell, TL_CELL_BLOCKED));
}

static void raise_building(tl_level *level, const tl_clump *clump, shape form,
                           const uint32_t *scraps, size_t count)
{
    const bool is_house =
        level->is_outdoors && form.width <= WIDEST_BUILDING && form.height <= WIDEST_BUILDING;
    /* A game may give a house its collision in code. A bridge is as large a box, but over water. */
    const bool needs_no_collision =
        is_house && !clump->has_terrain && !clump->is_laid && !clump->cells_on_water &&
        (clump->is_one_object || (!level->has_collision && form.is_box));
    if (clump->cells_on_water * 3 > clump->cells ||
        (clump->solid_cells * 5 < clump->cells && !needs_no_collision))
        return;
    /* Its upper part can be walked behind. */
    const double footprint_top =
        (clump->box.bottom / TL_SAMPLES - form.height * 0.7) * level->cell.y;
    for (size_t i = 0; i < count; i++) {
        tl_scrap *scrap = &level->scraps.items[scraps[i]];
        if (is_beside_building(level, clump, scrap))
            continue;
        scrap->is_building = is_house;
        if (tl_is_terrain(level, scrap) ||
            tl_count_samples(tl_swatch_of(level, scrap)->opaque) < TL_ALL_SAMPLES * 3 / 4)
            continue;
        level->marks[scrap->cell] |= TL_CELL_BUILDING;
        if (needs_no_collision && tl_box_of_cell(level, scrap->cell).bottom > footprint_top)
            level->marks[scrap->cell] |= TL_CELL_BLOCKED;
    }
}

static bool judge_clump(tl_level *level, const tl_clump *clump, const uint32_t *scraps,
                        size_t count)
{
    const shape form = shape_of(clump);
    if (clump->is_told_to_stand)
        return judge_told(level, clump, scraps, count);
    if (is_building(level, clump, form)) {
        raise_building(level, clump, form, scraps, count);
        return true;
    }
    if (is_too_large(form) || clump->is_on_wall || is_piece_of_wall(clump, form))
        return true;
    if (is_pond(level, clump, form)) {
        for (size_t i = 0; i < count; i++)
            level->marks[level->scraps.items[scraps[i]].cell] |= TL_CELL_WATER;
        return true;
    }
    if (!clump->has_terrain && is_furniture(level, clump, form)) {
        use_as(level, scraps, count, TL_USED_LOW);
        mark_cells(level, scraps, count, TL_CELL_LOW);
        return true;
    }
    const bool stands = (clump->solid_foot_cells && clump->is_underfoot && !clump->has_terrain) ||
                        stands_unblocked(level, clump, form);
    return !stands || stand_tall(level, form, scraps, count);
}

bool tl_find_things(tl_level *level, bool guesses)
{
    if (!guesses)
        return tl_visit_clumps(level, TL_JOIN_AS_IN_TILESET, judge_told);
    return tl_visit_clumps(level, TL_JOIN_AS_IN_TILESET, judge_tileset_picture) &&
           tl_visit_clumps(level, TL_JOIN_TOUCHING, judge_clump);
}
