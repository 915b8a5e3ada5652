#include "gpu/encoder.h"

#include "gpu/bounce_cells.h"

/* More trapezoids than these, for one pixel or over all pixels, could outlast a driver's patience.
 */
#define LONGEST_LIST 4096
#define MOST_PIXEL_VISITS ((uint64_t)1 << 30)

typedef struct encoding {
    tl_encoder *encoder;
    const tl_picture *picture;
    const tl_command *with_lamps; /* the first command that has them, or NULL */
    int group;
} encoding;

static bool is_plain_lamp(const tl_patch *patch)
{
    return patch->paint == TL_PAINT_LIGHT && patch->falloff == TL_FALLOFF_SMOOTH &&
           patch->is_round && !patch->style && !patch->is_covered;
}

/* Up to the first darkness, lights may be added in any order. Outlines would alter their edges. */
static bool find_lamps(encoding *e)
{
    const tl_picture *picture = e->picture;
    const tl_command *command = picture->commands, *end = command + picture->command_count;
    while (command < end && command->op != TL_OP_LIGHT && command->op != TL_OP_OUTLINE)
        command++;
    if (command == end || command->op != TL_OP_LIGHT)
        return true;
    bool is_masked = false;
    for (uint32_t i = command->first; i < command->end && !picture->patches[i]->darkens; i++) {
        const tl_patch *patch = picture->patches[i];
        is_masked &=
            i > command->first && patch->light_number == picture->patches[i - 1]->light_number;
        is_masked |= patch->paint != TL_PAINT_LIGHT;
        if (!is_masked && is_plain_lamp(patch) &&
            !TL_PUSH(e->encoder->recorder.allocator, &e->encoder->lamps, i))
            return false;
    }
    e->with_lamps = e->encoder->lamps.count ? command : NULL;
    return true;
}

/* Their records start the list, and all their trapezoids follow. */
static bool write_lamps(const encoding *e)
{
    tl_encoder *encoder = e->encoder;
    tl_texels *list = &encoder->recorder.texels;
    const size_t count = encoder->lamps.count;
    tl_box lit = TL_EMPTY_BOX;
    for (size_t i = 0; i < count; i++) {
        const tl_patch *patch = e->picture->patches[encoder->lamps.items[i]];
        encoder->lamp_trapezoids += (size_t)patch->count;
        for (int k = 0; k < patch->count; k++)
            lit = tl_box_union(lit, tl_trapezoid_bounds(patch, &patch->trapezoids[k]));
    }
    if (count)
        encoder->settings[TL_SETTING_LAMPS] =
            (tl_texel){(int)lit.left, (int)lit.top, (int)lit.right, (int)lit.bottom};
    if (!TL_RESERVE(encoder->recorder.allocator, list,
                    TL_LAMP_TEXELS * count + TL_TRAPEZOID_TEXELS * encoder->lamp_trapezoids))
        return false;
    for (size_t i = 0; i < count; i++)
        tl_record_lamp(list, e->picture->patches[encoder->lamps.items[i]]);
    for (size_t i = 0; i < count; i++)
        tl_record_trapezoids(list, e->picture->patches[encoder->lamps.items[i]],
                             TL_LAMP_TEXELS * i);
    return true;
}

static bool write_patch(const encoding *e, const tl_patch *patch)
{
    tl_encoder *encoder = e->encoder;
    tl_recorder *recorder = &encoder->recorder;
    const tl_blocks *blocks = &encoder->blocks;
    encoder->is_too_large |= recorder->texels.count > encoder->most_texels ||
                             (uint64_t)blocks->entry_count << 2 * blocks->shift > MOST_PIXEL_VISITS;
    return encoder->is_too_large ||
           (tl_record_patch(recorder, e->picture, patch, e->group) &&
            tl_sort_into_blocks(&encoder->blocks, patch, e->group,
                                recorder->texels.count - TL_TRAPEZOID_TEXELS * (size_t)patch->count,
                                recorder->allocator));
}

static bool write_mixes(const encoding *e, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        if (e->picture->patches[i]->paint == TL_PAINT_MIX &&
            !write_patch(e, e->picture->patches[i]))
            return false;
    return true;
}

static bool write_patches(encoding *e, const tl_command *command, bool has_lamps)
{
    if (command->op == TL_OP_WHITEN)
        return write_mixes(e, command->first, command->end);
    const tl_encoder *encoder = e->encoder;
    const tl_patch *const *patches = e->picture->patches;
    const bool has_lights =
        command->op == TL_OP_LIGHT || command->op == TL_OP_FACES || command->op == TL_OP_STAND;
    size_t lamp = has_lamps ? 0 : encoder->lamps.count;
    e->group++;
    for (uint32_t i = command->first; i < command->end; i++) {
        e->group += has_lights && i > command->first &&
                    patches[i]->light_number != patches[i - 1]->light_number;
        if (lamp < encoder->lamps.count && encoder->lamps.items[lamp] == i) {
            lamp++;
            continue;
        }
        tl_patch unshaded;
        const tl_patch *patch = tl_patch_for_command(e->picture, command, patches[i], &unshaded);
        if (patch && !write_patch(e, patch))
            return false;
    }
    return write_mixes(e, command->first_in_front, command->end_in_front);
}

/* Whether it changes pixels that none of its patches touch. */
static bool changes_all_pixels(tl_op op)
{
    return op != TL_OP_OUTLINE && op != TL_OP_FILL && op != TL_OP_DIM && op != TL_OP_LIGHT &&
           op != TL_OP_FACES && op != TL_OP_STAND && op != TL_OP_BOUNCE && op != TL_OP_WHITEN &&
           op != TL_OP_SHADE;
}

/* Each is two texels: its op, its patches' end and whether it adds the lamps; and its colour. */
static bool write_commands(encoding *e)
{
    tl_encoder *encoder = e->encoder;
    const tl_picture *picture = e->picture;
    if (!TL_RESERVE(encoder->recorder.allocator, &encoder->commands, 2 * picture->command_count))
        return false;
    for (size_t i = 0; i < picture->command_count; i++) {
        const tl_command *command = &picture->commands[i];
        const bool has_lamps =
            e->with_lamps && command->op == TL_OP_LIGHT && command->first == e->with_lamps->first;
        if (!write_patches(e, command, has_lamps))
            return false;
        encoder->draws_empty_blocks |= i > 0 && changes_all_pixels(command->op);
        tl_put_texel(&encoder->commands,
                     (tl_texel){(int32_t)command->op, (int32_t)encoder->recorder.texels.count,
                                has_lamps, 0});
        tl_put_texel(&encoder->commands, tl_color_texel(command->color, 0));
    }
    return true;
}

/* Only the part that is under the mask is sent. */
static void set_normals(tl_encoder *encoder, const tl_picture *picture)
{
    const tl_normals *normals = &picture->normals;
    tl_box box = TL_EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner % 2 * picture->width, y = corner / 2 * picture->height;
        box = tl_box_with(
            box, (tl_point){tl_ramp_at(normals->across, x, y), tl_ramp_at(normals->down, x, y)});
    }
    const int left = tl_floor_within(box.left - 1, 0, normals->width),
              top = tl_floor_within(box.top - 1, 0, normals->height);
    const tl_rect part = {left, top, tl_floor_within(box.right + 2, 0, normals->width) - left,
                          tl_floor_within(box.bottom + 2, 0, normals->height) - top};
    tl_ramp across = normals->across, down = normals->down;
    across.start -= left;
    down.start -= top;
    const tl_point x = tl_times(normals->x_axis, 1.0 / TL_TURNED_TILT_STEP),
                   y = tl_times(normals->y_axis, 1.0 / TL_TURNED_TILT_STEP);
    encoder->normals = part;
    tl_texel *settings = encoder->settings;
    settings[TL_SETTING_NORMALS_ACROSS] = tl_ramp_texel(across, part.w);
    settings[TL_SETTING_NORMALS_DOWN] = tl_ramp_texel(down, part.h);
    settings[TL_SETTING_NORMALS_AXES] =
        normals->is_turned ? tl_float_texel(x.x, x.y, y.x, y.y) : tl_float_texel(1, 0, 0, 1);
    settings[TL_SETTING_NORMALS_SHIFTS] =
        (tl_texel){normals->shifts[0], normals->shifts[1], normals->shifts[2], normals->pitch < 0};
}

static tl_texel limit_texel(tl_limit limit, double last)
{
    return (tl_texel){tl_float_word((double)limit.level / TL_FULL_LIGHT),
                      tl_float_word((double)(limit.level + limit.shortfall) / TL_FULL_LIGHT),
                      limit.clips, tl_float_word(last)};
}

static void set_look(tl_encoder *encoder, const tl_picture *picture, tl_gpu_output output)
{
    tl_texel *settings = encoder->settings;
    const bool is_half = output == TL_GPU_HALF_MASK;
    const tl_look *look = &picture->look;
    const double gain = is_half ? 0.5 : 1, limit = 1.0 + look->overbright;
    const tl_color flat = tl_limited_color(picture->base, tl_output_limit(picture, is_half));
    const float background[4] = {flat.r, flat.g, flat.b, 1};
    for (int i = 0; i < 4; i++)
        encoder->background[i] = output == TL_GPU_LAYER ? 0 : (float)gain * background[i];
    settings[TL_SETTING_BASE] = tl_color_texel(picture->base, gain);
    settings[TL_SETTING_OUTPUT_LIMIT] =
        limit_texel(tl_output_limit(picture, is_half), look->dither ? 1 / (UINT8_MAX * gain) : 0);
    settings[TL_SETTING_MASK_LIMIT] = limit_texel(picture->limit, 0);
    settings[TL_SETTING_LOOK_LIMIT] = limit_texel(tl_look_limit(look), 0);
    settings[TL_SETTING_TONE] =
        tl_float_texel(look->bands, limit * (1 - look->roll_off), limit * look->roll_off, 0);
}

static bool encode(tl_encoder *encoder, const tl_picture *picture, tl_gpu_output output)
{
    tl_texels *list = &encoder->recorder.texels;
    tl_blocks *blocks = &encoder->blocks;
    const tl_allocator *allocator = encoder->recorder.allocator;
    list->count = encoder->commands.count = encoder->lamps.count = encoder->lamp_trapezoids = 0;
    encoder->recorder.shades_normals = encoder->recorder.is_costly = encoder->is_too_large = false;
    encoder->draws_empty_blocks = picture->look.dither && output != TL_GPU_LAYER;
    encoder->normals = (tl_rect){0};
    tl_begin_blocks(blocks, picture->width, picture->height);
    encoding e = {encoder, picture, NULL, 0};
    if ((encoder->can_add_lamps && !find_lamps(&e)) || !write_lamps(&e) || !write_commands(&e) ||
        (picture->bounce && !tl_record_bounce(&encoder->recorder, picture->bounce,
                                              &encoder->settings[TL_SETTING_BOUNCE])) ||
        !TL_RESERVE(allocator, list, list->count + encoder->commands.count))
        return false;
    const size_t first_command = list->count;
    tl_put_bytes(list, encoder->commands.items, encoder->commands.count * sizeof(tl_texel));
    const int32_t first_block = (int32_t)list->count;
    if (!tl_write_blocks(blocks, list, allocator))
        return false;
    encoder->is_too_large |=
        list->count > encoder->most_texels || blocks->longest_list > LONGEST_LIST;

    tl_texel *settings = encoder->settings;
    set_look(encoder, picture, output);
    if (encoder->recorder.shades_normals)
        set_normals(encoder, picture);
    settings[TL_SETTING_SIZE] =
        (tl_texel){picture->width, picture->height, 1 << blocks->shift, blocks->columns};
    settings[TL_SETTING_LISTS] = (tl_texel){(int32_t)(TL_LAMP_TEXELS * encoder->lamps.count),
                                            first_block, (int32_t)first_command, first_block};
    settings[TL_SETTING_MODES] =
        (tl_texel){encoder->draws_empty_blocks, output == TL_GPU_LAYER, 0, 0};
    return true;
}

/* A list that has just grown gets half as much again, so that frames like this allocate nothing. */
#define LEAVE_ROOM(allocator, array, old_capacity)                                                 \
    ((array)->capacity == (old_capacity) ||                                                        \
     TL_RESERVE(allocator, array, (array)->count + (array)->count / 2))

bool tl_encode_picture(tl_encoder *encoder, const tl_picture *picture, tl_gpu_output output)
{
    const tl_allocator *allocator = encoder->recorder.allocator;
    const size_t texels = encoder->recorder.texels.capacity, runs = encoder->blocks.runs.capacity,
                 lamps = encoder->lamps.capacity;
    return encode(encoder, picture, output) &&
           LEAVE_ROOM(allocator, &encoder->recorder.texels, texels) &&
           LEAVE_ROOM(allocator, &encoder->blocks.runs, runs) &&
           LEAVE_ROOM(allocator, &encoder->lamps, lamps);
}

void tl_release_encoder(tl_encoder *encoder)
{
    const tl_allocator *allocator = encoder->recorder.allocator;
    tl_release(allocator, encoder->recorder.texels.items);
    tl_release_image_places(&encoder->recorder.images, allocator);
    tl_release(allocator, encoder->blocks.runs.items);
    tl_release(allocator, encoder->commands.items);
    tl_release(allocator, encoder->lamps.items);
}
