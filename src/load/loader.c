/* Records a load's refusal and holds it to its limits. */
#include "load/loader.h"

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool tl_refuse(tl_loader *loader, tl_file_position place, const char *format, ...)
{
    if (loader->refused)
        return false;
    loader->refused = true;
    loader->refusal.place = place;
    char reason[sizeof loader->refusal.error.message], line[16] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (place.line)
        snprintf(line, sizeof line, ":%d", place.line);
    tl_fail(&loader->refusal.error, TL_BAD_FILE, "%.400s%s: %s", place.path, line, reason);
    /* Messages quote the file and are printed to terminals, so replace control characters. */
    for (char *c = loader->refusal.error.message; *c; c++)
        if ((uint8_t)*c < ' ')
            *c = tl_is_space(*c) ? ' ' : '?';
    return false;
}

bool tl_pass_on(tl_loader *loader, tl_file_position place, const tl_error *from_core)
{
    tl_refuse(loader, place, "%s", from_core->message);
    loader->refusal.error.status = from_core->status;
    return false;
}

bool tl_give_up(tl_loader *loader, tl_file_position place, const char *what, int limit)
{
    loader->has_given_up = true;
    return tl_refuse(loader, place, "there are too many %s: the limit is %d", what, limit);
}

bool tl_go_on(tl_loader *loader, bool succeeded)
{
    if (succeeded)
        return true;
    if (!loader->refused || loader->has_given_up ||
        loader->refusal.error.status == TL_OUT_OF_MEMORY ||
        loader->problems.count + 1 == TL_MAX_LOAD_PROBLEMS)
        return false;
    loader->refused = false;
    /* A section that makes many lights must report each fault only once. */
    for (size_t i = 0; i < loader->problems.count; i++)
        if (!strcmp(loader->problems.items[i].error.message, loader->refusal.error.message))
            return true;
    return TL_PUSH(&loader->scratch.allocator, &loader->problems, loader->refusal);
}

bool tl_refuse_choices(tl_loader *loader, const char *format_name)
{
    const tl_settings *settings = &loader->settings;
    const tl_setting choice = settings->wall_layer.text ? settings->wall_layer : settings->level;
    return !choice.text ||
           tl_refuse(loader, choice.place, "cannot choose \"%.60s\": %s has no layers or levels",
                     choice.text, format_name);
}

bool tl_check_grid_size(tl_loader *loader, tl_file_position place, double columns, double rows)
{
    if (columns < 1 || rows < 1)
        return tl_refuse(loader, place, "the map is empty: it has %.0f x %.0f tiles", columns,
                         rows);
    if (columns > TL_MAX_MAP_SIDE || rows > TL_MAX_MAP_SIDE || columns * rows > TL_MAX_LOAD_TILES)
        return tl_refuse(loader, place,
                         "the map is too large: it has %.0f x %.0f tiles, and the limit is %d a "
                         "side and %d in all",
                         columns, rows, TL_MAX_MAP_SIDE, TL_MAX_LOAD_TILES);
    return true;
}

bool tl_make_grid(tl_loader *loader, tl_file_position place, double columns, double rows)
{
    if (loader->refused || !tl_check_grid_size(loader, place, columns, rows))
        return false;
    loader->map.columns = (int)columns;
    loader->map.rows = (int)rows;
    loader->map.tiles = tl_heap_take(&loader->scratch, (size_t)rows, (size_t)columns);
    return loader->map.tiles;
}

static tl_vec2 size_or(tl_vec2 size, tl_vec2 otherwise)
{
    return size.x != 0 || size.y != 0 ? size : otherwise;
}

tl_vec2 tl_tile_size_by_files(const tl_loader *loader, tl_vec2 own_size)
{
    return size_or(loader->settings.tile_size, own_size);
}

tl_vec2 tl_world_tile_size(const tl_loader *loader, tl_vec2 own_size)
{
    return size_or(loader->def->tile_size, tl_tile_size_by_files(loader, own_size));
}

bool tl_charge_work(tl_loader *loader, tl_file_position place, double cells)
{
    loader->work_charged += cells;
    return loader->work_charged <= TL_MAX_LOAD_CELLS ||
           tl_refuse(loader, place, "the layers and objects cover more than the limit of %d cells",
                     TL_MAX_LOAD_CELLS);
}

void tl_set_wall_rule(tl_loader *loader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loader->scene->wall_rule, sizeof loader->scene->wall_rule, format, arguments);
    va_end(arguments);
}
