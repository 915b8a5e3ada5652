#include "plan/program.h"

#include "plan/upright.h"
#include "sight/viewer.h"

#include <assert.h>

/* Patches are sorted into slots: one for each phase, or for each `order` in the two of uprights. */
typedef struct writer {
    tl_plan *plan;
    const tl_patch **patches;
    uint32_t first_slots[TL_PHASE_COUNT + 1];
    uint32_t *starts; /* of each slot's patches */
    TL_ARRAY(tl_command) commands;
} writer;

static bool is_of_uprights(int phase)
{
    return phase == TL_PHASE_UPRIGHTS || phase == TL_PHASE_SEEN_UPRIGHTS;
}

static uint32_t slot_of(const writer *w, const tl_patch *patch)
{
    return w->first_slots[patch->phase] + (is_of_uprights(patch->phase) ? patch->order : 0);
}

/* A counting sort, which keeps the tasks' order within a slot. False if the arena ran out. */
static bool sort_patches(writer *w)
{
    const tl_plan *plan = w->plan;
    for (int phase = 0; phase < TL_PHASE_COUNT; phase++)
        w->first_slots[phase + 1] =
            w->first_slots[phase] +
            (is_of_uprights(phase) ? (uint32_t)plan->upright_count * TL_STEP_COUNT : 1);
    const size_t slots = w->first_slots[TL_PHASE_COUNT];
    w->starts = tl_arena_take(plan->arena, slots + 2, sizeof *w->starts);
    if (!w->starts)
        return false;
    uint32_t *next = (uint32_t *)memset(w->starts, 0, (slots + 2) * sizeof *w->starts) + 1;
    const tl_task *const tasks = plan->tasks.items;
    for (size_t task = 0; task < plan->tasks.count; task++)
        for (size_t i = 0; i < tasks[task].patch_count; i++)
            next[slot_of(w, &tasks[task].patches[i]) + 1]++;
    for (size_t slot = 0; slot < slots; slot++)
        next[slot + 1] += next[slot];
    w->patches = tl_arena_take(plan->arena, next[slots], sizeof(tl_patch *));
    for (size_t task = 0; w->patches && task < plan->tasks.count; task++)
        for (size_t i = 0; i < tasks[task].patch_count; i++)
            w->patches[next[slot_of(w, &tasks[task].patches[i])]++] = &tasks[task].patches[i];
    return w->patches;
}

static uint32_t start_of(const writer *w, int phase)
{
    return w->starts[w->first_slots[phase]];
}

/* Where the faces end and the other uprights begin, in one of their two phases. */
static uint32_t end_of_faces(const writer *w, tl_phase phase)
{
    return w->starts[w->first_slots[phase] + w->plan->face_count * TL_STEP_COUNT];
}

static void add(writer *w, tl_op op, tl_color color)
{
    TL_APPEND(w->plan->arena, &w->commands, (tl_command){.op = op, .color = color});
}

/* Leaves it out if it has no patches, and joins it to one like it whose patches it follows. */
static void add_painting(writer *w, tl_command command)
{
    assert(command.first <= command.end);
    tl_command *commands = w->commands.items;
    const size_t count = w->commands.count;
    if (count && commands[count - 1].op == command.op && commands[count - 1].end == command.first)
        commands[count - 1].end = command.end;
    else if (command.first < command.end)
        TL_APPEND(w->plan->arena, &w->commands, command);
}

static tl_command of_phases(const writer *w, tl_op op, tl_phase first, tl_phase last)
{
    return (tl_command){op, start_of(w, (int)first), start_of(w, (int)last + 1),
                        .color = {0, 0, 0}};
}

static bool has_tone(const tl_plan *plan)
{
    return plan->mask.look.bands || plan->mask.look.roll_off > 0;
}

/*
 * Drop shadows darken the finished mask. Where that is just the sum, they go under what stands in
 * front. Otherwise they must come last, and fade where it is translucent, which is nearly the same.
 */
static bool drops_shadows_last(const writer *w)
{
    const bool sight_reads_light =
        tl_plan_hides(w->plan) && tl_least_light_needed(w->plan->request.sight) > 0;
    return has_tone(w->plan) || sight_reads_light || w->plan->request.pass == TL_PASS_GROUND ||
           w->plan->sun_shadows != TL_SUN_SHADOWS_FILLED || w->plan->has_glows;
}

/* A command for each stage. */
static void add_drop_shadows(writer *w)
{
    const uint32_t last = start_of(w, TL_PHASE_SHADE + 1);
    const uint32_t in_front = end_of_faces(w, TL_PHASE_UPRIGHTS);
    const uint32_t end_in_front =
        drops_shadows_last(w) ? start_of(w, TL_PHASE_UPRIGHTS + 1) : in_front;
    for (uint32_t first = start_of(w, TL_PHASE_SHADE), end = first; first < last; first = end) {
        while (end < last && w->patches[end]->order == w->patches[first]->order)
            end++;
        TL_APPEND(w->plan->arena, &w->commands,
                  (tl_command){TL_OP_SHADE, first, end, .first_in_front = in_front,
                               .end_in_front = end_in_front});
    }
}

/* One of the two phases of uprights has the faces first, and then what stands in front of them. */
static void add_uprights(writer *w, tl_op op, tl_phase phase, bool ignores_sun_shadows)
{
    tl_command command = of_phases(w, op, phase, phase);
    command.ignores_sun_shadows = ignores_sun_shadows;
    *(op == TL_OP_FACES ? &command.end : &command.first) = end_of_faces(w, phase);
    add_painting(w, command);
}

static void add_light(writer *w, bool with_sun_shadows)
{
    const tl_plan *plan = w->plan;
    add(w, TL_OP_CLEAR, plan->mask.base);
    if (w->commands.count == 1)
        add_painting(w, of_phases(w, TL_OP_OUTLINE, TL_PHASE_OUTLINES, TL_PHASE_OUTLINES));
    if (with_sun_shadows) {
        tl_command dim =
            of_phases(w, TL_OP_DIM, TL_PHASE_SUN_SILHOUETTES, TL_PHASE_SUN_SILHOUETTES);
        dim.color = tl_plan_fill_color(plan, plan->sun.shaded);
        add_painting(w, dim);
        add_painting(w, of_phases(w, TL_OP_FILL, TL_PHASE_SUN, TL_PHASE_SUN));
    }
    add_painting(w, of_phases(w, TL_OP_LIGHT, TL_PHASE_LIGHTS, TL_PHASE_FLOOR_EMISSION));
    add_painting(w, of_phases(w, TL_OP_BOUNCE, TL_PHASE_BOUNCE, TL_PHASE_BOUNCE));
    tl_command joints = of_phases(w, TL_OP_FILL, TL_PHASE_JOINTS, TL_PHASE_JOINTS);
    joints.ignores_sun_shadows = !with_sun_shadows;
    add_painting(w, joints);
    add_uprights(w, TL_OP_FACES, TL_PHASE_UPRIGHTS, !with_sun_shadows);
    add_painting(w, of_phases(w, TL_OP_LIGHT, TL_PHASE_EMISSION, TL_PHASE_EMISSION));
    if (!drops_shadows_last(w))
        add_drop_shadows(w);
    add_uprights(w, TL_OP_STAND, TL_PHASE_UPRIGHTS, !with_sun_shadows);
    add_painting(w, of_phases(w, TL_OP_LIGHT, TL_PHASE_GLOW, TL_PHASE_GLOW));
    if (has_tone(plan))
        add(w, TL_OP_TONE, plan->request.world->ambient);
    if (plan->has_unlit && (has_tone(plan) || plan->has_glows))
        add_uprights(w, TL_OP_WHITEN, TL_PHASE_UPRIGHTS, false);
}

/* Viewers and the fog light the other plane as lights would. */
static void add_sight(writer *w)
{
    const tl_sight *sight = w->plan->request.sight;
    const tl_color black = {0, 0, 0};
    add(w, TL_OP_SWAP, black);
    add(w, TL_OP_CLEAR, black);
    add_painting(w, of_phases(w, TL_OP_LIGHT, TL_PHASE_SIGHT, TL_PHASE_SIGHT));
    add_painting(w, of_phases(w, TL_OP_LIGHT, TL_PHASE_FOG, TL_PHASE_FOG));
    add_uprights(w, TL_OP_FACES, TL_PHASE_SEEN_UPRIGHTS, false);
    add_uprights(w, TL_OP_STAND, TL_PHASE_SEEN_UPRIGHTS, false);
    add(w, TL_OP_SWAP, black);
    const float least = tl_least_light_needed(sight);
    if (least > 0)
        add(w, TL_OP_SEE_LIT, (tl_color){least, least, least});
}

static void write_mask(writer *w)
{
    tl_plan *plan = w->plan;
    const tl_color black = {0, 0, 0};
    if (plan->sun_shadows != TL_SUN_SHADOWS_FILLED) {
        add_light(w, false);
        add(w, TL_OP_SWAP, black);
    }
    add_light(w, true);
    if (plan->sun_shadows != TL_SUN_SHADOWS_FILLED)
        add(w, plan->sun_shadows == TL_SUN_SHADOWS_AS_RATIO ? TL_OP_DIVIDE : TL_OP_BRIGHTEN, black);
    /* Sight comes first, so that nobody is hidden by their own drop shadow. */
    const tl_sight *sight = tl_plan_hides(plan) ? plan->request.sight : NULL;
    if (sight)
        add_sight(w);
    if (drops_shadows_last(w))
        add_drop_shadows(w);
    if (sight)
        add(w, TL_OP_HIDE, sight->fog ? sight->remembered : black);
    plan->mask.commands = w->commands.items;
    plan->mask.command_count = w->commands.count;
    plan->mask.patches = w->patches;
    plan->mask.count = start_of(w, TL_PHASE_VOLUMES);
    tl_sort_into_strips(&plan->mask, plan->arena);
}

static void write_volumes(const writer *w)
{
    tl_picture *volumes = &w->plan->volumes;
    const uint32_t count = start_of(w, TL_PHASE_COUNT) - start_of(w, TL_PHASE_VOLUMES);
    tl_command *blend = count ? tl_arena_take(w->plan->arena, 1, sizeof *blend) : NULL;
    if (!blend)
        return;
    *blend = (tl_command){.op = TL_OP_BLEND, .end = count};
    volumes->commands = blend;
    volumes->command_count = 1;
    volumes->patches = w->patches + start_of(w, TL_PHASE_VOLUMES);
    volumes->count = count;
    tl_sort_into_strips(volumes, w->plan->arena);
}

void tl_write_programs(tl_plan *plan)
{
    writer w = {.plan = plan};
    if (!sort_patches(&w))
        return;
    write_mask(&w);
    write_volumes(&w);
}
