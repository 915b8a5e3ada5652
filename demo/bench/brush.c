/* Reads the painted cells from the scene, changes some, and writes them back as rectangles. */
#include "bench/brush.h"

#include "bench/editing.h"
#include "bench/panel.h"
#include "paint/parts.h"
#include "paint/shapes.h"
#include "view/list_room.h"

#include <stdio.h>

const brush brushes[BRUSH_COUNT] = {
    {"Floor",
     "Light and walkers cross it.",
     GROUND_COLOR,
     "painted floor",
     "ground",
     {{"kind", "floor"}, {"height", "0"}, {"solid", "false"}}},
    {"Water",
     "Light crosses it, but walkers do not.",
     WATER_COLOR,
     "painted water",
     "ground",
     {{"kind", "floor"}, {"height", "0"}, {"solid", "true"}}},
    {"Low",
     "Furniture: light crosses it, and the sun gives it a short shadow.",
     LOW_COLOR,
     "painted low",
     "ground",
     {{"kind", "floor"}, {"height", "0.3 tiles"}}},
    {"Face",
     "The front of a wall or a house: light climbs it from its foot.",
     FACE_COLOR,
     "painted face",
     "ground",
     {{"kind", "wall"}, {"face", "south"}}},
    {"Wall",
     "Stops light and walkers. In three-quarter view, its lowest part is a face.",
     WALL_COLOR,
     "painted wall",
     "ground",
     {{"kind", "wall"}, {"solid", "true"}}},
    {"Standing",
     "A tree or a post: it is lit from any side, and casts its silhouette.",
     STANDING_COLOR,
     "painted standing",
     "upright",
     {{NULL}}},
    {"Overhead",
     "A canopy or an arch: it is lit from above, with no shadow across it.",
     OVERHEAD_COLOR,
     "painted overhead",
     "overhead",
     {{NULL}}},
    {"Erase", "Goes back to the loader's guess.", 0x9096a8, .area = NULL},
};

/* One more than the brush of each cell, or 0. */
typedef struct painting {
    tl_world_def grid;
    uint8_t *cells;
    bool has_area[BRUSH_ERASER];
} painting;

typedef struct corner_list {
    char *text;
    size_t length, capacity;
} corner_list;

SDL_Color brush_color(int id, Uint8 alpha)
{
    const Uint32 color = brushes[id].color;
    return (SDL_Color){(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, alpha};
}

static uint8_t *cell_in(const painting *paint, int column, int row)
{
    return &paint->cells[grid_index(&paint->grid, (cell){column, row})];
}

/* Returns a bit for each value that it covered. */
static unsigned fill(const painting *paint, SDL_Rect cells, uint8_t value)
{
    unsigned covered = 0;
    SDL_Rect inside;
    if (!SDL_IntersectRect(&cells, &(SDL_Rect){0, 0, paint->grid.columns, paint->grid.rows},
                           &inside))
        return 0;
    for (int row = inside.y; row < inside.y + inside.h; row++)
        for (int column = inside.x; column < inside.x + inside.w; column++) {
            covered |= 1u << *cell_in(paint, column, row);
            *cell_in(paint, column, row) = value;
        }
    return covered;
}

/* False unless they are whole tiles, as the brush writes them. */
static bool read_corners(const painting *paint, const char *text, uint8_t value)
{
    while (SDL_strcmp(text, " tiles") != 0) {
        int at[4];
        for (int i = 0; i < 4; i++) {
            char *end;
            const long number = SDL_strtol(text + (*text == ','), &end, 10);
            if (end <= text + (*text == ',') || number < 0 || number > TL_MAX_MAP_SIDE)
                return false;
            at[i] = (int)number;
            text = end;
        }
        fill(paint,
             (SDL_Rect){SDL_min(at[0], at[2]), SDL_min(at[1], at[3]), SDL_abs(at[2] - at[0]),
                        SDL_abs(at[3] - at[1])},
             value);
    }
    return true;
}

/* Free its cells even if this fails. */
static bool read_painting(game *demo, painting *paint)
{
    *paint = (painting){.grid = tl_world_get_def(demo->now.display.world)};
    paint->cells = SDL_calloc(grid_tile_count(&paint->grid), 1);
    row_list keys = {0};
    const char *problem = paint->cells ? NULL : "Out of memory.";
    for (int id = 0; !problem && id < BRUSH_ERASER; id++) {
        if (!rows_read(&keys, demo->now.scene, "area", brushes[id].area))
            problem = "Out of memory.";
        const char *corners = rows_find(&keys, "corners")->value;
        paint->has_area[id] = *corners;
        if (*corners && !read_corners(paint, corners, (uint8_t)(id + 1)))
            problem = "Cannot paint: the corners of a painted [area] are not whole tiles.";
    }
    rows_release(&keys);
    if (problem)
        notice_warn(&demo->notice, problem);
    return !problem;
}

static bool row_is_all(const painting *paint, SDL_Rect cells, int row, uint8_t value)
{
    for (int column = cells.x; column < cells.x + cells.w; column++)
        if (*cell_in(paint, column, row) != value)
            return false;
    return true;
}

/* Takes the rectangle that starts at a cell: as wide as it can be, and then as tall. */
static SDL_Rect take_rectangle(const painting *paint, int column, int row)
{
    const uint8_t value = *cell_in(paint, column, row);
    SDL_Rect cells = {column, row, 1, 1};
    while (column + cells.w < paint->grid.columns &&
           *cell_in(paint, column + cells.w, row) == value)
        cells.w++;
    while (row + cells.h < paint->grid.rows && row_is_all(paint, cells, row + cells.h, value))
        cells.h++;
    fill(paint, cells, 0);
    return cells;
}

/* The text always ends with its unit, which the next corners write over. */
static bool add_corners(corner_list *list, SDL_Rect cells)
{
    enum {
        LONGEST = 64
    };
    if (list->length + LONGEST > list->capacity) {
        char *grown = SDL_realloc(list->text, 2 * list->capacity + LONGEST);
        if (!grown)
            return false;
        list->text = grown;
        list->capacity = 2 * list->capacity + LONGEST;
    }
    list->length += (size_t)snprintf(list->text + list->length, LONGEST, "%s%d %d, %d %d tiles",
                                     list->length ? ", " : "", cells.x, cells.y, cells.x + cells.w,
                                     cells.y + cells.h) -
                    SDL_strlen(" tiles");
    return true;
}

static int list_edits(tl_edit *edits, const brush *kind, const char *corners, bool is_new,
                      bool has_art)
{
    int count = 0;
    edits[count++] = (tl_edit){"area", kind->area, corners ? "corners" : NULL, corners};
    if (!corners || !is_new) /* The user may have tuned its keys. */
        return count;
    for (size_t i = 0; i < SDL_arraysize(kind->keys) && kind->keys[i][0]; i++)
        edits[count++] = (tl_edit){"area", kind->area, kind->keys[i][0], kind->keys[i][1]};
    if (has_art)
        edits[count++] = (tl_edit){"area", kind->area, "role", kind->role};
    return count;
}

/* `touched` has a bit for each value whose cells have changed. It clears the painting. */
static void write_painting(game *demo, const painting *paint, unsigned touched)
{
    corner_list lists[BRUSH_ERASER] = {{0}};
    bool has_memory = true;
    for (int row = 0; row < paint->grid.rows; row++)
        for (int column = 0; has_memory && column < paint->grid.columns; column++) {
            const uint8_t value = *cell_in(paint, column, row);
            has_memory =
                !value || add_corners(&lists[value - 1], take_rectangle(paint, column, row));
        }
    tl_edit edits[BRUSH_ERASER * (2 + SDL_arraysize(brushes->keys))];
    int count = 0;
    for (int id = 0; id < BRUSH_ERASER; id++)
        if (touched >> (id + 1) & 1)
            count += list_edits(edits + count, &brushes[id], lists[id].text, !paint->has_area[id],
                                demo->now.display.has_art);
    if (has_memory)
        bench_edit(demo, edits, count);
    else
        notice_warn(&demo->notice, "Out of memory.");
    for (int id = 0; id < BRUSH_ERASER; id++)
        SDL_free(lists[id].text);
}

void brush_end_stroke(game *demo)
{
    const workbench *bench = &demo->now.bench;
    const uint8_t value = bench->brush == BRUSH_ERASER ? 0 : (uint8_t)(bench->brush + 1);
    painting paint;
    if (read_painting(demo, &paint)) {
        unsigned touched = 1u << value;
        for (size_t i = 0; i < bench->drag.cell_count; i++)
            touched |= fill(&paint, bench->drag.cells[i], value);
        write_painting(demo, &paint, touched);
    }
    SDL_free(paint.cells);
}

void brush_toggle_wall(game *demo, cell at)
{
    const tl_world *world = demo->now.display.world;
    const bool is_wall = find_solid_tiles(world).of[tl_world_get_tile(world, at.column, at.row)];
    painting paint;
    if (read_painting(demo, &paint)) {
        const uint8_t value = *cell_in(&paint, at.column, at.row) ? 0
                              : is_wall                           ? BRUSH_FLOOR + 1
                                                                  : BRUSH_WALL + 1;
        write_painting(demo, &paint,
                       1u << value | fill(&paint, (SDL_Rect){at.column, at.row, 1, 1}, value));
    }
    SDL_free(paint.cells);
}

static cell cell_under(const level *now, SDL_FPoint mouse)
{
    const tl_world_def grid = tl_world_get_def(now->display.world);
    return grid_cell_at(&grid, follow_camera_point_under(&now->follower, mouse));
}

static void add_cells(gesture *drag, SDL_Rect cells)
{
    for (size_t i = 0; i < drag->cell_count; i++)
        if (SDL_RectEquals(&drag->cells[i], &cells))
            return;
    SDL_Rect *grown =
        make_room_for_one(drag->cells, sizeof *grown, drag->cell_count, &drag->cell_capacity);
    if (!grown)
        return;
    drag->cells = grown;
    grown[drag->cell_count++] = cells;
}

void brush_drag(game *demo)
{
    level *now = &demo->now;
    gesture *drag = &now->bench.drag;
    const cell from = cell_under(now, now->bench.paints_boxes ? drag->start : drag->last);
    const cell to = cell_under(now, demo->mouse);
    const int across = to.column - from.column, down = to.row - from.row;
    if (now->bench.paints_boxes) {
        drag->cell_count = 0;
        add_cells(drag, (SDL_Rect){SDL_min(from.column, to.column), SDL_min(from.row, to.row),
                                   SDL_abs(across) + 1, SDL_abs(down) + 1});
        return;
    }
    const int steps = SDL_max(1, SDL_max(SDL_abs(across), SDL_abs(down)));
    for (int i = 0; i <= steps; i++)
        add_cells(drag, (SDL_Rect){from.column + (int)SDL_lround((double)across * i / steps),
                                   from.row + (int)SDL_lround((double)down * i / steps), 1, 1});
}

static void draw_cells(const level *now, SDL_Rect cells)
{
    const tl_world_def grid = tl_world_get_def(now->display.world);
    const float left = (float)cells.x, right = (float)(cells.x + cells.w);
    const float top = (float)cells.y, bottom = (float)(cells.y + cells.h);
    const tl_vec2 corners[] = {grid_point(&grid, left, top), grid_point(&grid, right, top),
                               grid_point(&grid, right, bottom), grid_point(&grid, left, bottom)};
    const canvas on = game_canvas(now);
    paint_polygon(&on, corners, 4, brush_color(now->bench.brush, 170));
    for (int i = 0; i < 4; i++)
        paint_line(&on, corners[i], corners[(i + 1) % 4], now->ink.scale,
                   (SDL_Color){255, 255, 255, 200});
}

void brush_draw(game *demo)
{
    const level *now = &demo->now;
    const gesture *drag = &now->bench.drag;
    for (size_t i = 0; i < drag->cell_count; i++)
        draw_cells(now, drag->cells[i]);
    const cell at = cell_under(now, demo->mouse);
    if (now->bench.page == TAB_PAINT && !drag->holds && !panel_covers(demo, demo->mouse))
        draw_cells(now, (SDL_Rect){at.column, at.row, 1, 1});
}
