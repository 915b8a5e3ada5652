/* A host with only pixels must get what a host with surfaces gets, and the mask itself. */
#include "support/featured_scenes.h"
#include "support/ledger.h"
#include "support/rig.h"

#include <math.h>
#include <string.h>

enum {
    ORDER_COUNT = 4,
    PADDING_BYTE = 0x5a
};

/* For each order, how far up an ARGB number its bytes are. */
static const int shifts[ORDER_COUNT][4] = {
    [TL_PIXELS_RGBA] = {16, 8, 0, 24},
    [TL_PIXELS_BGRA] = {0, 8, 16, 24},
    [TL_PIXELS_ARGB] = {24, 16, 8, 0},
    [TL_PIXELS_ABGR] = {24, 0, 8, 16},
};

static const rig no_renderer = {.backend = TL_BACKEND_CPU};

typedef struct buffer {
    uint8_t *memory;
    size_t size;
    tl_pixels pixels;
} buffer;

static uint8_t *bytes_at(const tl_pixels *pixels, int x, int y)
{
    return (uint8_t *)pixels->data + (ptrdiff_t)y * pixels->pitch + 4 * x;
}

static Uint32 argb_at(const tl_pixels *pixels, int x, int y)
{
    Uint32 argb = 0;
    for (int i = 0; i < 4; i++)
        argb |= (Uint32)bytes_at(pixels, x, y)[i] << shifts[pixels->order][i];
    return argb;
}

/* A copy of a picture. The seed chooses its order, and whether it is stored bottom up. */
static buffer buffer_of(const SDL_Surface *picture, unsigned seed, int padding)
{
    const int pitch = 4 * picture->w + padding;
    const bool is_bottom_up = seed / ORDER_COUNT % 2;
    buffer b = {.size = (size_t)pitch * (size_t)picture->h};
    b.memory = malloc(b.size);
    require(b.memory, "no memory for the buffer");
    memset(b.memory, PADDING_BYTE, b.size);
    b.pixels =
        (tl_pixels){b.memory + (is_bottom_up ? b.size - (size_t)pitch : 0), picture->w, picture->h,
                    is_bottom_up ? -pitch : pitch, (tl_pixel_order)(seed % ORDER_COUNT)};
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            for (int i = 0; i < 4; i++)
                bytes_at(&b.pixels, x, y)[i] =
                    (uint8_t)(*picture_pixel(picture, x, y) >> shifts[b.pixels.order][i]);
    return b;
}

static bool light(tl_view *view, tl_pixels p, tl_error *error)
{
    return tl_view_light_pixels(view, p.data, p.width, p.height, p.pitch, p.order, error);
}

/* Gives the stage its cookie and normals again, from these. */
static void use_plain_images(const stage *st, const buffer *cookie, const buffer *normals)
{
    const scene *s = st->scene;
    const tl_image_id image = tl_create_image_from_pixels(st->world, &cookie->pixels, NULL);
    assert_int_not_equal(image.value, 0);
    for (int i = 0; i < s->light_count; i++)
        if (s->lights[i].cookie.value)
            assert_ok(tl_light_set_cookie(st->world, s->ids[i], image, s->lights[i].cookie_size));
    if (s->normals)
        assert_ok(tl_view_set_normal_pixels(st->view, &normals->pixels, s->normals_area));
}

static tl_view_def def_for(unsigned seed)
{
    tl_view_def def = rig_view_def(&no_renderer);
    def.mask_scale = seed % 5 == 0 ? 2 : 1;
    def.pixel_size = seed % 5 == 1 ? 3 : 0;
    return def;
}

static void pixels_are_lit_as_a_surface_is(void **state)
{
    (void)state;
    for (unsigned seed = 1; seed <= 120; seed++) {
        scene s = featured_scene(seed, some_features(seed, ALL_FEATURES, 2));
        s.background = 0x9ac87d50;
        const tl_view_def def = def_for(seed);
        SDL_Surface *blank = picture_create(s.width, s.height, s.background);
        stage st = stage_open(&no_renderer, &s, &def);
        SDL_Surface *lit = stage_light(&st);
        const int padding = (int)(seed % 3); /* so that most rows start at odd addresses */
        const buffer expected = buffer_of(lit, seed, padding);
        const buffer cookie = buffer_of(s.cookie ? s.cookie : blank, seed / 2, padding);
        const buffer normals = buffer_of(s.normals ? s.normals : blank, seed / 3, 4 * padding);
        use_plain_images(&st, &cookie, &normals);
        /* The later frames come from the kept mask. */
        for (int frame = 0; frame < 3; frame++) {
            const buffer own = buffer_of(blank, seed, padding);
            assert_true(light(st.view, own.pixels, NULL));
            require(!memcmp(own.memory, expected.memory, own.size), "seed %u, frame %d", seed,
                    frame);
            free(own.memory);
        }
        stage_close(&st);
        free(expected.memory);
        free(cookie.memory);
        free(normals.memory);
        SDL_FreeSurface(blank);
        SDL_FreeSurface(lit);
        scene_free(&s);
    }
}

/* As a GPU samples it at a pixel's centre. */
static double sample_mask(const tl_mask *mask, int x, int y, int channel)
{
    const tl_pixels *p = &mask->pixels;
    const double u = (x + 0.5 - mask->place.x) / mask->place.w * p->width;
    const double v = (y + 0.5 - mask->place.y) / mask->place.h * p->height;
    if (!mask->is_smooth)
        return channel_of(argb_at(p, (int)u, (int)v), channel);
    double sum = 0;
    for (int row = (int)(v - 0.5); row <= (int)(v + 0.5) && row < p->height; row++)
        for (int column = (int)(u - 0.5); column <= (int)(u + 0.5) && column < p->width; column++)
            sum += (1 - fabs(column + 0.5 - u)) * (1 - fabs(row + 0.5 - v)) *
                   channel_of(argb_at(p, column, row), channel);
    return sum;
}

static void the_mask_times_the_scene_is_the_lit_frame(void **state)
{
    (void)state;
    int overbright_count = 0;
    for (unsigned seed = 1; seed <= 120; seed++) {
        scene s = featured_scene(seed, some_features(seed, ALL_FEATURES & ~WITH(VOLUMES), 2));
        s.background = 0xff646464;
        const tl_view_def def = def_for(seed);
        stage st = stage_open(&no_renderer, &s, &def);
        SDL_Surface *lit = stage_light(&st);
        tl_mask mask;
        assert_true(tl_view_write_mask(st.view, s.width, s.height,
                                       (tl_pixel_order)(seed % ORDER_COUNT), &mask, NULL));
        assert_true(mask.gain == (s.look.overbright > 0 ? 2 : 1));
        overbright_count += mask.gain == 2;
        for (int i = 0; i < 3 * s.width * s.height; i++) {
            const int x = i / 3 % s.width, y = i / 3 / s.width;
            const double by_hand = 0x64 * sample_mask(&mask, x, y, i % 3) / 255 * mask.gain;
            /* Each rounds its mask, the library its product too, and its stretch in each way. */
            require(fabs(by_hand - channel_of(*picture_pixel(lit, x, y), i % 3)) <= 2,
                    "seed %u: pixel (%d, %d)", seed, x, y);
        }
        SDL_FreeSurface(lit);
        stage_close(&st);
        scene_free(&s);
    }
    assert_in_range(overbright_count, 20, 100);
}

static void an_overbright_mask_holds_half_the_light(void **state)
{
    scene s = scene_of_floor(1, 1);
    s.world.ambient = (tl_color){1.6f, 0.4f, 1.2f};
    s.look.overbright = 1;
    stage st = stage_open(*state, &s, NULL);
    tl_mask mask;
    assert_true(tl_view_write_mask(st.view, 3, 2, TL_PIXELS_RGBA, &mask, NULL));
    assert_memory_equal(bytes_at(&mask.pixels, 2, 1), ((uint8_t[]){204, 51, 153, 128}), 4);
    assert_memory_equal(&mask.place, (&(tl_frect){0, 0, 3, 2}), sizeof mask.place);
    assert_int_equal(mask.pixels.pitch, 12);
    stage_close(&st);
    scene_free(&s);
}

static bool is_reused(const stage *st, int width, tl_pixel_order order)
{
    tl_mask mask;
    assert_true(tl_view_write_mask(st->view, width, 40, order, &mask, NULL));
    return tl_view_get_stats(st->view).reused;
}

static void a_mask_is_reused_until_something_changes_and_allocates_nothing(void **state)
{
    static ledger own;
    scene s = scene_of_pillar();
    s.world.allocator = ledger_allocator(&own);
    stage st = stage_open(*state, &s, NULL);
    assert_false(is_reused(&st, 60, TL_PIXELS_RGBA));
    own.requests = 0;
    assert_true(is_reused(&st, 60, TL_PIXELS_RGBA));
    assert_false(is_reused(&st, 60, TL_PIXELS_BGRA));
    assert_false(is_reused(&st, 50, TL_PIXELS_BGRA));
    assert_ok(tl_light_set_radius(st.world, s.ids[0], 50));
    assert_false(is_reused(&st, 50, TL_PIXELS_BGRA));
    assert_true(is_reused(&st, 50, TL_PIXELS_BGRA));
    assert_int_equal(own.requests, 0);
    stage_close(&st);
    scene_free(&s);
}

static void assert_refused(bool succeeded, const tl_error *error, tl_status status,
                           const char *word)
{
    require(!succeeded && error->status == status && strstr(error->message, word),
            "expected \"%s\" in \"%s\"", word, error->message);
}

static void bad_pixels_are_refused_by_name(void **state)
{
    static uint32_t data[5];
    static const struct {
        tl_pixels pixels;
        tl_status status;
        const char *word;
    } faults[] = {
        {{NULL, 2, 2, 8, TL_PIXELS_RGBA}, TL_NULL_ARGUMENT, "pixels"},
        {{data, -1, 2, 8, TL_PIXELS_RGBA}, TL_BAD_OPTION, "-1 x 2"},
        {{data, 2, INT32_MIN, 8, TL_PIXELS_RGBA}, TL_BAD_OPTION, "size"},
        {{data, INT32_MAX, 2, 8, TL_PIXELS_RGBA}, TL_BAD_OPTION, "size"},
        {{data, 2, 2, 7, TL_PIXELS_RGBA}, TL_BAD_OPTION, "pitch is 7"},
        {{data, 2, 2, -7, TL_PIXELS_RGBA}, TL_BAD_OPTION, "pitch is -7"},
        {{data, 2, 2, 8, (tl_pixel_order)ORDER_COUNT}, TL_BAD_OPTION, "order is 4"},
    };
    const tl_frect area = {0, 0, 9, 9};
    scene s = scene_of_pillar();
    stage st = stage_open(*state, &s, NULL);
    tl_error e = {0};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const tl_pixels *pixels = &faults[i].pixels;
        assert_refused(light(st.view, *pixels, &e), &e, faults[i].status, faults[i].word);
        assert_refused(tl_create_image_from_pixels(st.world, pixels, &e).value, &e,
                       faults[i].status, faults[i].word);
        assert_int_equal(tl_view_set_normal_pixels(st.view, pixels, area), faults[i].status);
    }
    const tl_pixels good = {data, 2, 2, 8, TL_PIXELS_RGBA}, askew = {data, 2, 2, 9, TL_PIXELS_RGBA};
    tl_mask mask;
    assert_int_equal(tl_view_set_normal_pixels(st.view, &askew, area), TL_BAD_OPTION);
    assert_int_equal(tl_view_set_normal_pixels(NULL, &good, area), TL_NULL_ARGUMENT);
    assert_refused(light(NULL, good, &e), &e, TL_NULL_ARGUMENT, "view");
    assert_refused(tl_create_image_from_pixels(st.world, NULL, &e).value, &e, TL_NULL_ARGUMENT,
                   "pixels");
    assert_refused(tl_view_write_mask(NULL, 2, 2, 0, &mask, &e), &e, TL_NULL_ARGUMENT, "view");
    assert_refused(tl_view_write_mask(st.view, 2, 2, 0, NULL, &e), &e, TL_NULL_ARGUMENT, "mask");
    assert_refused(tl_view_write_mask(st.view, 0, 2, 0, &mask, &e), &e, TL_BAD_OPTION, "0 x 2");
    assert_refused(tl_view_write_mask(st.view, 2, 2, 9, &mask, &e), &e, TL_BAD_OPTION, "order");
    assert_true(light(st.view, (tl_pixels){.width = 5}, NULL));
    stage_check(&st);
    stage_close(&st);
    scene_free(&s);
}

typedef struct tape {
    uint8_t bytes[256];
    size_t written, read, room;
} tape;

static size_t write_tape(void *user, const void *bytes, size_t size)
{
    tape *t = user;
    const size_t count = SDL_min(size, t->room - t->written);
    memcpy(t->bytes + t->written, bytes, count);
    t->written += count;
    return count;
}

/* A byte at a time, as a stream may. */
static size_t read_tape(void *user, void *bytes, size_t size)
{
    tape *t = user;
    if (!size || t->read == t->written)
        return 0;
    *(uint8_t *)bytes = t->bytes[t->read++];
    return 1;
}

static void fog_goes_through_the_hosts_own_stream(void **state)
{
    (void)state;
    scene s = scene_of_floor(9, 4);
    tl_world *world = scene_build_world(&s);
    tl_fog *fog = tl_create_fog(world, NULL);
    tape t = {.room = sizeof t.bytes};
    const tl_stream stream = {.read = read_tape, .write = write_tape, .user = &t};
    assert_ok(tl_fog_reveal(fog, &(tl_rect){8, 1, 1, 1}));
    assert_ok(tl_fog_write(fog, &stream, NULL));
    assert_ok(tl_fog_reveal(fog, NULL));
    assert_ok(tl_fog_read(fog, &stream, NULL));
    assert_int_equal(tl_fog_get_state(fog, 8, 1), TL_FOG_REMEMBERED);
    assert_int_equal(tl_fog_get_state(fog, 7, 1), TL_FOG_UNSEEN);
    assert_int_equal(tl_fog_read(fog, &stream, NULL), TL_BAD_FILE);
    t = (tape){.room = t.written - 1};
    assert_int_equal(tl_fog_write(fog, &stream, NULL), TL_CANNOT_WRITE);
    assert_int_equal(tl_fog_write(fog, &(tl_stream){.read = read_tape}, NULL), TL_NULL_ARGUMENT);
    assert_int_equal(tl_fog_read(fog, &(tl_stream){.write = write_tape}, NULL), TL_NULL_ARGUMENT);
    tl_destroy_fog(fog);
    tl_destroy_world(world);
    scene_free(&s);
}

#undef tl_create_view /* as a file that includes only core.h has it */

static void a_view_that_the_core_made_serves_sdl_too(void **state)
{
    scene s = scene_of_pillar();
    const tl_view_def def = rig_view_def(*state);
    stage st = {*state, &s, scene_build_world(&s), NULL};
    st.view = tl_create_view(st.world, &def, NULL);
    tl_view_reset(st.view);
    stage_check(&st);
    stage_close(&st);
    scene_free(&s);
}

int main(int argc, char *argv[])
{
    struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_are_lit_as_a_surface_is),
        cmocka_unit_test(the_mask_times_the_scene_is_the_lit_frame),
        cmocka_unit_test(an_overbright_mask_holds_half_the_light),
        cmocka_unit_test(a_mask_is_reused_until_something_changes_and_allocates_nothing),
        cmocka_unit_test(bad_pixels_are_refused_by_name),
        cmocka_unit_test(fog_goes_through_the_hosts_own_stream),
        cmocka_unit_test(a_view_that_the_core_made_serves_sdl_too),
    };
    return RUN_ON_RIG(tests);
}
