/* What the map's tiles are to bounce light. */
#include "bounce/gates.h"
#include "bounce/steps.h"

/* Far below what shows. Light that faded on toward 0 would reach the slow, denormal floats. */
#define LEAST_ENERGY 1e-15f

typedef struct material {
    uint8_t value, ground;
    tl_color albedo, glow;
} material;

static bool is_wall(const tl_tile_def *def)
{
    return def->kind == TL_TILE_WALL && def->layers;
}

static material material_of(const tl_cells *cells, uint8_t value)
{
    const tl_world *world = cells->world;
    const tl_tile_def *def = &world->tiles[value].def;
    /* A cell of many tiles has no cuts, so a shaped wall shuts all of it. */
    const bool is_whole = is_wall(def) && (!def->point_count || cells->lattice.tiles_a_cell > 1);
    const bool is_under_sky = !is_whole && def->roof == 0;
    const tl_color glow =
        tl_energy_of(is_under_sky ? tl_color_sum(def->emission, world->bounce.sky) : def->emission);
    const tl_tile_def *surface = is_wall(def) && !is_whole ? &world->tiles[0].def : def;
    return (material){value, is_whole ? TL_GROUND_WALL : TL_GROUND_OPEN,
                      tl_energy_of(surface->albedo),
                      tl_color_sum(glow, (tl_color){LEAST_ENERGY, LEAST_ENERGY, LEAST_ENERGY})};
}

/* The tile that stands for a cell of many: a wall if it has one, so that no light gets through. */
static tl_ivec2 tile_for_cell(const tl_cells *cells, const material *materials, int x, int y)
{
    const tl_grid *grid = &cells->world->grid;
    const int side = cells->lattice.tiles_a_cell;
    const int right = TL_MIN((x + 1) * side, grid->columns);
    const int bottom = TL_MIN((y + 1) * side, grid->rows);
    for (int row = y * side; row < bottom; row++)
        for (int column = x * side; column < right; column++)
            if (materials[tl_grid_row(grid, row)[column]].ground == TL_GROUND_WALL)
                return (tl_ivec2){column, row};
    return (tl_ivec2){(x * side + right) / 2, (y * side + bottom) / 2};
}

static void lay_row(tl_cells *cells, const material *materials, int y)
{
    const tl_world *world = cells->world;
    const tl_lattice *lattice = &cells->lattice;
    const int width = cells->width, first = y * width, per_tile = lattice->per_tile.x;
    tl_ivec2 tile = {lattice->solved.x / per_tile, (lattice->solved.y + y) / lattice->per_tile.y};
    for (int x = 0, end = per_tile - lattice->solved.x % per_tile; x < width;
         end += per_tile, tile.x++) {
        if (lattice->tiles_a_cell > 1)
            tile = tile_for_cell(cells, materials, lattice->solved.x + x, lattice->solved.y + y);
        material m = materials[tl_grid_row(&world->grid, tile.y)[tile.x]];
        if (tl_get_own_albedo(world, tile, &m.albedo))
            m.albedo = tl_energy_of(m.albedo);
        for (; x < TL_MIN(end, width); x++) {
            cells->values[first + x] = m.value;
            cells->grounds[first + x] = m.ground;
            cells->albedos[first + x] = m.albedo;
            cells->bases[first + x] = m.glow;
        }
    }
}

static void repeat_row(void *items, size_t item_size, int width, int y)
{
    const size_t size = item_size * (size_t)width;
    char *row = (char *)items + (size_t)y * size;
    memcpy(row, row - size, size);
}

void tl_lay_tiles(tl_cells *cells)
{
    material materials[TL_TILE_VALUES];
    for (int value = 0; value < TL_TILE_VALUES; value++)
        materials[value] = material_of(cells, (uint8_t)value);
    const int width = cells->width;
    for (int y = 0; y < cells->height; y++) {
        if (!y || (cells->lattice.solved.y + y) % cells->lattice.per_tile.y == 0) {
            lay_row(cells, materials, y);
            continue;
        }
        repeat_row(cells->values, 1, width, y);
        repeat_row(cells->grounds, 1, width, y);
        repeat_row(cells->albedos, sizeof(tl_color), width, y);
        repeat_row(cells->bases, sizeof(tl_color), width, y);
    }
    memset(cells->details, 0, (size_t)width * (size_t)cells->height * sizeof *cells->details);
}

/* For a side that has a tile of another value beyond it. Glass tints light as that enters it. */
static inline void gate_side(tl_cells *cells, int x, int y, tl_side side, int beyond)
{
    const int cell = y * cells->width + x;
    if (cells->grounds[cell] == TL_GROUND_WALL)
        return;
    const tl_tile_def *def = &cells->world->tiles[cells->values[cell]].def;
    const bool is_walled = cells->grounds[beyond] == TL_GROUND_WALL;
    const bool is_glass = def->kind == TL_TILE_GLASS && def->layers;
    tl_gate *gate = is_walled || is_glass ? tl_make_gate(cells, x, y, side) : NULL;
    if (gate && is_walled)
        tl_narrow_gate(gate, 1, cells->albedos[beyond], cells->bases[beyond]);
    else if (gate)
        gate->passed = tl_color_product(gate->passed, tl_energy_of(def->tint));
}

void tl_gate_tiles(tl_cells *cells)
{
    const uint8_t *values = cells->values;
    const int width = cells->width;
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0, cell = y * width; x < width; x++, cell++) {
            if (x && values[cell] != values[cell - 1]) {
                gate_side(cells, x, y, TL_SIDE_LEFT, cell - 1);
                gate_side(cells, x - 1, y, TL_SIDE_RIGHT, cell);
            }
            if (y && values[cell] != values[cell - width]) {
                gate_side(cells, x, y, TL_SIDE_TOP, cell - width);
                gate_side(cells, x, y - 1, TL_SIDE_BOTTOM, cell);
            }
        }
    }
}
