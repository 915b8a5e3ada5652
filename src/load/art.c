/*
 * Finds the sprites that touch an area.
 *
 * Pieces that follow each other in drawing order mostly lie near each other, so a tree of boxes
 * over that order skips what is out of view and needs no sorting afterwards.
 */
#include "load/art.h"

#include "base/geometry.h"

#include <math.h>

#define NOWHERE ((tl_art_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

typedef struct search {
    const tl_art_store *art;
    tl_art_box area;
    tl_art_visitor *visit;
    void *user;
} search;

typedef struct drawing {
    const tl_art_store *art;
    double seconds;
    tl_sprite_visitor *visit;
    void *user;
} drawing;

const void *tl_find_by_first_id(const void *items, size_t count, size_t item_size, uint32_t cell)
{
    const char *found = NULL;
    for (size_t low = 0, high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const char *item = (const char *)items + middle * item_size;
        if (*(const uint32_t *)item <= (cell & TL_CELL_ID)) {
            found = item;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

bool tl_sheet_cut(const tl_sheet *sheet, uint32_t cell, tl_sprite *sprite)
{
    const uint32_t index = (cell & TL_CELL_ID) - sheet->first_id;
    if (index >= sheet->count)
        return false;
    sprite->image = sheet->image;
    sprite->source = sheet->first;
    sprite->source.x += (int)index % sheet->columns * (sheet->first.w + sheet->spacing);
    sprite->source.y += (int)index / sheet->columns * (sheet->first.h + sheet->spacing);
    sprite->transpose = cell & TL_CELL_TRANSPOSE && !sheet->has_hexagons;
    sprite->flip_x = cell & TL_CELL_FLIP_X;
    sprite->flip_y = cell & TL_CELL_FLIP_Y;
    return true;
}

static tl_art_box unite(tl_art_box a, tl_art_box b)
{
    return (tl_art_box){TL_MIN(a.left, b.left), TL_MIN(a.top, b.top), TL_MAX(a.right, b.right),
                        TL_MAX(a.bottom, b.bottom)};
}

static tl_art_box piece_bounds(const tl_art_store *art, const tl_art_piece *piece)
{
    const tl_frect place = piece->sprite.place;
    if (piece->sprite.angle != 0) {
        const float reach = hypotf(place.w, place.h);
        return (tl_art_box){place.x - reach, place.y - reach, place.x + reach, place.y + reach};
    }
    const tl_art_box more = piece->cells ? art->overhang : (tl_art_box){0};
    return (tl_art_box){place.x + more.left, place.y + more.top,
                        place.x + place.w * (float)TL_MAX(piece->count, 1) + more.right,
                        place.y + place.h + more.bottom};
}

static tl_vec2 find_smallest_cell(const tl_art_store *art)
{
    tl_vec2 size = {INFINITY, INFINITY};
    for (size_t i = 0; i < art->pieces.count; i++) {
        const tl_frect place = art->pieces.items[i].sprite.place;
        if (art->pieces.items[i].cells)
            size = (tl_vec2){TL_MIN(size.x, place.w), TL_MIN(size.y, place.h)};
    }
    return size;
}

bool tl_art_finish(tl_art_store *art, tl_heap *heap, tl_vec2 scale)
{
    art->scale = scale;
    if (!art->pieces.count)
        return true;
    const tl_vec2 cell_size = find_smallest_cell(art);
    for (size_t i = 0; i < 2 * art->sheets.count; i++) {
        const tl_sheet *sheet = &art->sheets.items[i / 2];
        const tl_vec2 size = sheet->size, offset = sheet->offsets[i % 2];
        const float side = TL_MAX(size.x, size.y);              /* a tile may be transposed */
        const float spare = sheet->has_hexagons ? side / 2 : 0; /* or turned */
        art->overhang = unite(
            art->overhang, (tl_art_box){offset.x - spare, offset.y + cell_size.y - side - spare,
                                        offset.x + side - cell_size.x + spare, offset.y + spare});
    }
    for (art->leaves = 1; art->leaves < art->pieces.count;)
        art->leaves *= 2;
    art->bounds = tl_heap_take(heap, 2 * art->leaves, sizeof(tl_art_box));
    if (!art->bounds)
        return false;
    for (size_t i = 0; i < art->leaves; i++)
        art->bounds[art->leaves + i] =
            i < art->pieces.count ? piece_bounds(art, &art->pieces.items[i]) : NOWHERE;
    for (size_t i = art->leaves - 1; i > 0; i--)
        art->bounds[i] = unite(art->bounds[2 * i], art->bounds[2 * i + 1]);
    return true;
}

const tl_sheet *tl_art_find_sheet(const tl_art_store *art, uint32_t cell)
{
    const tl_sheet *sheet =
        tl_find_by_first_id(art->sheets.items, art->sheets.count, sizeof *sheet, cell);
    return sheet && (cell & TL_CELL_ID) - sheet->first_id < sheet->count ? sheet : NULL;
}

/* Gives a cell-sized sprite the image, size and offset of the cell's tile. False if it has none. */
static bool set_tile_sprite(const tl_art_store *art, uint32_t cell, tl_sprite *sprite)
{
    const tl_sheet *sheet = tl_art_find_sheet(art, cell);
    if (!sheet || !tl_sheet_cut(sheet, cell, sprite))
        return false;
    const tl_vec2 size = sprite->transpose ? (tl_vec2){sheet->size.y, sheet->size.x} : sheet->size;
    const tl_vec2 offset = sheet->offsets[sprite->transpose];
    const float bottom = sprite->place.y + sprite->place.h + offset.y;
    sprite->place = (tl_frect){sprite->place.x + offset.x, bottom - size.y, size.x, size.y};
    sprite->angle = sheet->has_hexagons ? (float)tl_hexagon_turn(cell) : 0;
    if (sprite->angle != 0) { /* A hexagon turns about its middle, and a sprite about its corner. */
        const tl_point half = {size.x / 2, size.y / 2};
        const tl_point move = tl_sub(half, tl_turn(half, tl_unit_vector(sprite->angle)));
        sprite->place.x += (float)move.x;
        sprite->place.y += (float)move.y;
    }
    return true;
}

bool tl_art_tell_role(tl_art_piece *piece, tl_heap *heap, int column, tl_role role)
{
    if (!piece->told_roles)
        piece->told_roles = tl_heap_take(heap, (size_t)TL_MAX(piece->count, 1), 1);
    if (piece->told_roles)
        piece->told_roles[column] = (uint8_t)(1 + role);
    return piece->told_roles;
}

static void visit_sprite(const search *self, const tl_art_piece *piece, int column, uint32_t cell)
{
    const tl_art_layer *layer = &self->art->layers.items[piece->layer];
    const int told = piece->told_roles ? piece->told_roles[column] : 0;
    tl_art_sprite found = {piece->sprite, piece, cell, column,
                           told || layer->properties.given & TL_GIVES_ROLE};
    found.sprite.role = told ? (tl_role)(told - 1) : layer->role;
    found.sprite.place.x += (float)column * found.sprite.place.w;
    if (piece->cells && !set_tile_sprite(self->art, cell, &found.sprite))
        found.sprite.image = -1;
    self->visit(self->user, &found);
}

static void visit_piece(const search *self, const tl_art_piece *row)
{
    if (!row->count) {
        visit_sprite(self, row, 0, row->cell);
        return;
    }
    const tl_frect start = row->sprite.place;
    const tl_art_box more = row->cells ? self->art->overhang : (tl_art_box){0};
    const double from = floor(((double)self->area.left - more.right - start.x) / start.w);
    const double to = ceil(((double)self->area.right - more.left - start.x) / start.w);
    const int first = (int)TL_CLAMP(from, 0, row->count), end = (int)TL_CLAMP(to, 0, row->count);
    for (int i = first; i < end; i++) {
        const int column = row->leftward ? first + end - 1 - i : i;
        if (!row->cells || row->cells[column] & TL_CELL_ID)
            visit_sprite(self, row, column, row->cells ? row->cells[column] : 0);
    }
}

static void visit_branch(const search *self, size_t branch)
{
    const tl_art_store *art = self->art;
    const tl_art_box box = art->bounds[branch], area = self->area;
    if (!(box.left < area.right && box.right > area.left && box.top < area.bottom &&
          box.bottom > area.top))
        return;
    if (branch < art->leaves) {
        visit_branch(self, 2 * branch);
        visit_branch(self, 2 * branch + 1);
        return;
    }
    const tl_art_piece *piece = &art->pieces.items[branch - art->leaves];
    if (!art->layers.items[piece->layer].is_hidden)
        visit_piece(self, piece);
}

static const tl_animated_tile *find_animation(const tl_art_store *art, const tl_art_sprite *found)
{
    if (!found->piece->count)
        return found->piece->animation.frames ? &found->piece->animation : NULL;
    const tl_animated_tile *tile = tl_find_by_first_id(art->animations.items, art->animations.count,
                                                       sizeof *tile, found->cell);
    return tile && tile->id == (found->cell & TL_CELL_ID) ? tile : NULL;
}

static const tl_tile_frame *frame_at(const tl_animated_tile *tile, double seconds)
{
    const double period = tile->frames[tile->frame_count - 1].end_ms;
    /* Rounded to a microsecond, so that 0.3 seconds is not just short of 300 milliseconds. */
    double ms = fmod(round(seconds * 1e6) / 1e3, period);
    if (ms < 0 && isfinite(period))
        ms += period;
    size_t low = 0;
    for (size_t high = tile->frame_count - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (tile->frames[middle].end_ms <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    return &tile->frames[low];
}

static void draw(void *user, const tl_art_sprite *found)
{
    const drawing *self = user;
    const tl_vec2 scale = self->art->scale;
    tl_sprite sprite = found->sprite;
    if (sprite.image < 0 || sprite.role == TL_ROLE_HIDDEN)
        return;
    const tl_animated_tile *animation = find_animation(self->art, found);
    if (animation) {
        const tl_tile_frame *frame = frame_at(animation, self->seconds);
        sprite.image = frame->image;
        sprite.source = frame->source;
    }
    const tl_frect own = sprite.place;
    sprite.place = (tl_frect){own.x * scale.x, own.y * scale.y, own.w * scale.x, own.h * scale.y};
    self->visit(self->user, &sprite);
}

void tl_art_visit(const tl_art_store *art, tl_frect area, double seconds, tl_sprite_visitor *visit,
                  void *user)
{
    const tl_vec2 scale = art->scale;
    const tl_art_box box = {area.x / scale.x, area.y / scale.y, (area.x + area.w) / scale.x,
                            (area.y + area.h) / scale.y};
    if (art->bounds)
        visit_branch(&(search){art, box, draw, &(drawing){art, seconds, visit, user}}, 1);
}

void tl_art_visit_all(const tl_art_store *art, tl_art_visitor *visit, void *user)
{
    const search everywhere = {art, {-INFINITY, -INFINITY, INFINITY, INFINITY}, visit, user};
    for (size_t i = 0; i < art->pieces.count; i++)
        visit_piece(&everywhere, &art->pieces.items[i]);
}
