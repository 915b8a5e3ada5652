#include "bounce/inputs.h"

#include "cast/placing.h"
#include "world/faces.h"

/* Each step can be undone, so inputs that differ in one word never get the same digest. */
static uint64_t digest_word(uint64_t digest, uint64_t word)
{
    digest = (digest ^ word) * 0x9e3779b97f4a7c15;
    return digest ^ digest >> 32;
}

/* If only padding differs, the worst result is one solving that could have been spared. */
static uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + done, TL_MIN(size - done, sizeof word));
        digest = digest_word(digest, word);
    }
    return digest;
}

#define DIGEST(digest, value) digest_bytes(digest, &(value), sizeof(value))

uint64_t tl_digest_inputs(const tl_plan *direct)
{
    const tl_world *world = direct->request.world;
    uint64_t digest = DIGEST(DIGEST(DIGEST(0, world->bounce), world->sun), world->face_height);
    digest = DIGEST(DIGEST(digest, direct->tolerance), direct->request.layout.bleed);
    /* An occluder that has gone may have cast its shadow from further off than any that is left. */
    if (direct->sun.shines)
        digest = DIGEST(digest, world->tallest_occluder);
    for (int i = 0; i < direct->light_count; i++) {
        const tl_light_def *light = direct->tasks.items[i].subject;
        const bool has_cookie =
            light->cookie.value && tl_pool_find(&world->images, light->cookie.value);
        digest = digest_word(digest, DIGEST(has_cookie, *light));
    }
    return digest;
}

/* The cells, and all that may cast a shadow on them. */
static tl_box box_that_matters(const tl_plan *direct)
{
    const tl_world *world = direct->request.world;
    const double tallest = tl_max(world->summary.tallest, world->tallest_occluder);
    tl_box box = tl_box_grown(direct->view, tl_length(direct->sun.shadow_per_height) * tallest +
                                                tl_sun_blur(&direct->sun, tallest));
    for (int i = 0; i < direct->light_count; i++) {
        const tl_light_def *light = direct->tasks.items[i].subject;
        const double range = tl_light_range(light) + light->source_radius + tl_longest_move(world);
        box = tl_box_union(box, tl_box_around(tl_hang_light(world, light).foot, range, range));
    }
    return tl_box_grown(box, TL_EDIT_MARGIN_PX);
}

bool tl_is_reshaped_since(const tl_plan *direct, uint64_t reshaped)
{
    const tl_changes *changes = &direct->request.world->changes;
    if (changes->reshaped == reshaped || changes->reshaped - reshaped > TL_CHANGES_KEPT)
        return changes->reshaped != reshaped;
    const tl_box box = box_that_matters(direct);
    while (reshaped < changes->reshaped &&
           !tl_boxes_overlap(box, changes->areas[reshaped % TL_CHANGES_KEPT]))
        reshaped++;
    return reshaped < changes->reshaped;
}
