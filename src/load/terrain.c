/* Carries a map's terrain into a world. */
#include "load/scene.h"

#include <stddef.h>
#include <string.h>

#define FIELD(name) #name, offsetof(tl_tile_def, name), sizeof((tl_tile_def){0}.name)

/* In the order of the TL_GIVES bits. */
static const struct {
    const char *name;
    size_t offset, size;
} fields[] = {{FIELD(kind)},
              {FIELD(height)},
              {FIELD(roof)},
              {FIELD(face)},
              {FIELD(tint)},
              {FIELD(emission)},
              {FIELD(layers)},
              {FIELD(rise)},
              {"role", offsetof(tl_tile_properties, role), sizeof(tl_role)},
              {FIELD(albedo)},
              {"solid", offsetof(tl_tile_properties, is_solid), sizeof(bool)}};

void tl_override_properties(tl_tile_properties *properties, const tl_tile_properties *over)
{
    for (size_t i = 0; over->given >> i; i++)
        if (over->given >> i & 1)
            memcpy((char *)properties + fields[i].offset, (const char *)over + fields[i].offset,
                   fields[i].size);
    properties->given |= over->given;
}

unsigned tl_property_bit(const char *key_name)
{
    for (size_t i = 0; i < TL_COUNT_OF(fields); i++)
        if (!strcmp(key_name, fields[i].name))
            return 1u << i;
    return 0;
}

/* Divides first, so that a point on a cell's side stays exactly on it. */
float tl_rescale(double length, double own_size, double size)
{
    return (float)(own_size == size ? length : length / own_size * size);
}

static tl_tile_def complete(const tl_tile_properties *properties, tl_vec2 own_size,
                            const tl_world *world)
{
    const tl_tile_def *own = &properties->def;
    const tl_vec2 size = tl_world_get_def(world).tile_size;
    tl_tile_def def = own->kind == TL_TILE_WALL ? tl_world_get_tile_def(world, 1)
                                                : tl_default_tile_def(world, own->kind);
    if (properties->given & TL_GIVES_HEIGHT)
        def.height = TL_MIN(tl_rescale(own->height, own_size.y, size.y), TL_MAX_DISTANCE);
    if (properties->given & TL_GIVES_ROOF)
        def.roof = TL_MIN(tl_rescale(own->roof, own_size.y, size.y), TL_MAX_DISTANCE);
    if (properties->given & TL_GIVES_TINT)
        def.tint = own->tint;
    if (properties->given & TL_GIVES_EMISSION)
        def.emission = own->emission;
    if (properties->given & TL_GIVES_ALBEDO)
        def.albedo = own->albedo;
    if (properties->given & TL_GIVES_LAYERS)
        def.layers = own->layers;
    /* A wall cannot have both, so each of these cancels the other in the plain wall. */
    if (properties->given & TL_GIVES_RISE)
        def.rise = TL_MIN(tl_rescale(own->rise, own_size.y, size.y), TL_MAX_DISTANCE);
    if (own->rise > 0)
        def.face = TL_FACE_NONE;
    else if (own->face)
        def.rise = 0;
    if (!(properties->given & TL_GIVES_FACE) && !own->point_count)
        return def;
    def.kind = own->kind;
    def.face = own->face;
    def.points = own->points;
    def.point_count = own->point_count;
    return def;
}

tl_status tl_define_terrain(const tl_terrain *terrain, tl_vec2 own_size, tl_world *world,
                            tl_error *error)
{
    tl_status status = TL_OK;
    for (size_t i = terrain->character_kinds; !status && i < terrain->kinds.count; i++) {
        const tl_tile_def def = complete(&terrain->kinds.items[i], own_size, world);
        status = tl_world_define_tile(world, (uint8_t)(TL_FIRST_KIND + i), &def, error);
    }
    return status;
}

tl_occluder_def tl_terrain_occluder(const tl_tile_properties *wall, tl_vec2 own_size,
                                    const tl_world *world)
{
    const tl_tile_def def = complete(wall, own_size, world);
    const bool is_glass = def.kind == TL_TILE_GLASS;
    return (tl_occluder_def){.shape = {.points = def.points, .point_count = def.point_count},
                             .height = def.height,
                             .tint = is_glass ? def.tint : (tl_color){0, 0, 0},
                             .layers = def.layers,
                             .is_wall = !is_glass};
}
