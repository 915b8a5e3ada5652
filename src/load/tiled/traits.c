/* Reads the properties of a tile or object that say what kind of tile it makes. */
#include "load/editor.h"
#include "load/tiled/terrain.h"

#include <stddef.h>

#define FIELD(name) #name, offsetof(tl_tile_def, name), sizeof((tl_tile_def){0}.name)

/* In the order of the TL_GIVES bits. */
static const struct {
    const char *name;
    size_t offset, size;
} fields[] = {{FIELD(kind)}, {FIELD(height)},   {FIELD(roof)},  {FIELD(face)},
              {FIELD(tint)}, {FIELD(emission)}, {FIELD(layers)}};

void tl_overlay_traits(tl_traits *traits, const tl_traits *over)
{
    for (size_t i = 0; i < SDL_arraysize(fields); i++)
        if (over->given >> i & 1)
            memcpy((char *)&traits->def + fields[i].offset,
                   (const char *)&over->def + fields[i].offset, fields[i].size);
    traits->given |= over->given;
}

void tl_tiled_read_traits(tl_tiled *map, tl_range properties, tl_traits *traits)
{
    for (size_t i = properties.first; i < properties.end; i++) {
        const tl_tiled_property property = map->properties.items[i];
        for (size_t field = 0; field < SDL_arraysize(fields); field++) {
            tl_traits own = {.given = 1u << field};
            if (tl_text_is(tl_trim(tl_text_of(property.name)), fields[field].name) &&
                tl_try_tile_property(map->loader, fields[field].name, property.value, &own.def))
                tl_overlay_traits(traits, &own);
        }
    }
}
