/* The table of sections and keys. After a change, run `reference_test write`. */
#include "load/scene_file/keys.h"

#define AT(field) offsetof(tl_spec, field)
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define RANGE(from, to) .low = (from), .high = (to)
#define USUALLY(from, to) .usual_low = (from), .usual_high = (to)
#define ANY RANGE(-TL_MAX_DISTANCE, TL_MAX_DISTANCE)
#define POSITIVE RANGE(0, TL_MAX_DISTANCE)
#define PERIOD RANGE(0.001, TL_MAX_DISTANCE), USUALLY(0.1f, 10)
#define ANGLE ANY, USUALLY(0, 360)
#define BRIGHTNESS RANGE(0, TL_MAX_BRIGHTNESS), USUALLY(0, 3)
#define FRACTION RANGE(0, 1)
#define LENGTH_TO(tiles) POSITIVE, .unit = TL_UNIT_LENGTH, USUALLY(0, tiles)
#define LENGTH LENGTH_TO(20)
#define HEIGHT POSITIVE, .unit = TL_UNIT_HEIGHT, USUALLY(0, 8)
#define PLACE ANY, .unit = TL_UNIT_PLACE, .fallback = ""
#define ANIMATES .animates = true

#define ONLY(kind) (1u << TL_KIND_##kind)
#define LIGHTS (ONLY(LIGHT) | ONLY(PRESET) | ONLY(CHANGE))
#define MOVES .only = (LIGHTS | ONLY(OCCLUDER) | ONLY(BILLBOARD) | ONLY(SHADOW) | ONLY(VOLUME))
#define TURNS .only = (LIGHTS | ONLY(OCCLUDER) | ONLY(VOLUME))
#define FADES .only = (LIGHTS | ONLY(SHADOW) | ONLY(VOLUME))
#define TIMED .only = ~(ONLY(TILE) | ONLY(LAYER) | ONLY(AREA))

#define SCENE(field) AT(def.scene.field)
static const tl_key scene_keys[] = {
    {"map", TL_VALUE_TEXT, SCENE(map), "The map's file", .fallback = "needed"},
    {"include", TL_VALUE_INCLUDE, 0, "A scene file to read first; may be repeated", .fallback = ""},
    {"tile_size", TL_VALUE_SIZE, SCENE(tile_size), "Of a tile, in pixels", RANGE(1.0 / 16, 65536),
     .fallback = "the map's, else 32"},
    {"ambient", TL_VALUE_COLOR, SCENE(ambient), "The light that everything gets", BRIGHTNESS,
     ANIMATES},
    {"walls", TL_VALUE_CHOICE, SCENE(walls), "Whether light enters the wall that it strikes",
     CHOICES("lit", "dark")},
    {"view", TL_VALUE_CHOICE, SCENE(view), "In three-quarter view, walls show their south faces",
     CHOICES("overhead", "three_quarter")},
    {"face_height", TL_VALUE_NUMBER, SCENE(face_height), "How high those faces are, at most",
     HEIGHT, .fallback = "`4 tiles`"},
    {"wall_layer", TL_VALUE_TEXT, SCENE(wall_layer), "The Tiled or LDtk layer that is wall",
     .fallback = "found"},
    {"level", TL_VALUE_TEXT, SCENE(level), "The LDtk level", .fallback = "the first"},
    {"overbright", TL_VALUE_NUMBER, SCENE(look.overbright), "How far light may brighten the art",
     FRACTION, ANIMATES},
    {"roll_off", TL_VALUE_NUMBER, SCENE(look.roll_off), "The top share over which light eases",
     FRACTION, ANIMATES},
    {"overflow", TL_VALUE_CHOICE, SCENE(look.overflow),
     "Light above the limit keeps its hue, or is cut", CHOICES("pale", "clip")},
    {"bands", TL_VALUE_WHOLE, SCENE(look.bands), "Steps of light; 0 is smooth", RANGE(0, 255),
     USUALLY(0, 16)},
    {"dither", TL_VALUE_SWITCH, SCENE(look.dither), .about = "Hides the steps of faint gradients"},
    {"antialias", TL_VALUE_SWITCH, SCENE(look.aliased), "Hard edges are smooth, not staircases",
     .is_negated = true},
    {"normals", TL_VALUE_TEXT, SCENE(normals), "A normal map of the whole level", .fallback = ""},
    {"mask_scale", TL_VALUE_CHOICE, SCENE(mask_shift), "Divides the size of the mask",
     CHOICES("1", "2", "4")},
    {"pixel_size", TL_VALUE_NUMBER, SCENE(pixel_size), "Light is flat over squares of this size",
     RANGE(0, 65536), USUALLY(0, 8)},
    {0},
};

#define TILE(field) AT(def.tile.def.field)
static const tl_key tile_keys[] = {
    {"corners", TL_VALUE_POINTS, AT(points), "Two opposite corners of each rectangle", ANY,
     .unit = TL_UNIT_PLACE, .fallback = "needed", .only = ONLY(AREA)},
    {"solid", TL_VALUE_SWITCH, AT(def.tile.is_solid), "Whether it stops walkers",
     .fallback = "as in the map", .only = ONLY(AREA)},
    {"role", TL_VALUE_CHOICE, AT(def.tile.role), "What its art is",
     CHOICES("ground", "upright", "overhead", "unlit", "hidden"), .fallback = "guessed"},
    {"kind", TL_VALUE_CHOICE, TILE(kind), "What it does to lamps",
     CHOICES("floor", "wall", "glass")},
    {"height", TL_VALUE_NUMBER, TILE(height), "Of its top", HEIGHT,
     .fallback = "a tile's for a wall, else 0"},
    {"roof", TL_VALUE_NUMBER, TILE(roof), "The height of a roof that keeps the sun off", HEIGHT},
    {"face", TL_VALUE_CHOICE, TILE(face), "The way a wall that is drawn upright looks",
     CHOICES("none", "east", "south", "west", "north")},
    {"rise", TL_VALUE_NUMBER, TILE(rise), "Makes a wall a block, whose top shows this far up",
     HEIGHT},
    {"tint", TL_VALUE_COLOR, TILE(tint), "Multiplies the light that crosses glass", FRACTION},
    {"emission", TL_VALUE_COLOR, TILE(emission), "Light of its own", BRIGHTNESS},
    {"albedo", TL_VALUE_COLOR, TILE(albedo), "The colour that it bounces light in", FRACTION,
     .fallback = "its art's, else `#b4b4b4` for a wall and `#808080` for the rest"},
    {"layers", TL_VALUE_LAYERS, TILE(layers), .about = "It blocks lights that share one"},
    {"points", TL_VALUE_POINTS, AT(points), "A wall's outline, from its cell's corner", ANY,
     .unit = TL_UNIT_LENGTH, .fallback = "the whole cell", .only = ONLY(TILE)},
    {0},
};

#define LIGHT(field) AT(def.light.field)
static const tl_key light_keys[] = {
    {"preset", TL_VALUE_PRESET, 0, "The preset that it starts from", .fallback = "",
     .only = ONLY(LIGHT) | ONLY(PRESET)},
    {"position", TL_VALUE_POINT, LIGHT(position), "Where it is", PLACE, ANIMATES},
    {"at", TL_VALUE_POINTS, AT(points), "Puts a light at each point", PLACE, .only = ONLY(LIGHT)},
    {"on", TL_VALUE_SPOTS, AT(points), "Puts a light on each", .fallback = "", .only = ONLY(LIGHT)},
    {"stagger", TL_VALUE_NUMBER, AT(stagger), "Seconds that each of those runs behind the last",
     RANGE(-3600, 3600), .only = ONLY(LIGHT) | ONLY(PRESET)},
    {"radius", TL_VALUE_NUMBER, LIGHT(radius), "How far it reaches", LENGTH, ANIMATES},
    {"color", TL_VALUE_COLOR, LIGHT(color), "Its colour", BRIGHTNESS, ANIMATES},
    {"intensity", TL_VALUE_NUMBER, LIGHT(intensity), "Multiplies the colour", BRIGHTNESS, ANIMATES},
    {"falloff", TL_VALUE_CHOICE, LIGHT(falloff), "How it fades with distance",
     CHOICES("smooth", "linear", "none", "inverse_square", "curve")},
    {"curve", TL_VALUE_CURVE, LIGHT(curve), "Levels from centre to rim; implies `falloff = curve`",
     FRACTION},
    {"enabled", TL_VALUE_SWITCH, LIGHT(enabled), .about = "Whether it shines"},
    {"mode", TL_VALUE_CHOICE, LIGHT(mode), "Adds light, takes it away, or glows with no shadow",
     CHOICES("shine", "darken", "glow")},
    {"height", TL_VALUE_NUMBER, LIGHT(height), "It shines over lower walls", HEIGHT, ANIMATES},
    {"source_radius", TL_VALUE_NUMBER, LIGHT(source_radius), "Softens shadows", LENGTH_TO(1),
     ANIMATES},
    {"source_offset", TL_VALUE_POINT, LIGHT(offset),
     "Carries it from its place, but never through a wall", ANY, .unit = TL_UNIT_LENGTH},
    {"length", TL_VALUE_NUMBER, LIGHT(length), "Makes it a line, across its direction", LENGTH,
     ANIMATES},
    {"direction", TL_VALUE_NUMBER, LIGHT(direction), "Of the cone, cookie and line", ANGLE,
     ANIMATES},
    {"cone", TL_VALUE_NUMBER, LIGHT(cone), "A spot's full angle", RANGE(0, 360), ANIMATES},
    {"cone_fade", TL_VALUE_NUMBER, LIGHT(cone_fade), "The angle inside the cone's edge that fades",
     RANGE(0, 360), ANIMATES},
    {"cookie", TL_VALUE_IMAGE, LIGHT(cookie), "An image that multiplies it", .fallback = "`none`"},
    {"cookie_size", TL_VALUE_SIZE, LIGHT(cookie_size), "0 is twice the radius", LENGTH, ANIMATES},
    {"layers", TL_VALUE_LAYERS, LIGHT(layers), .about = "What blocks it"},
    {"id", TL_VALUE_ID, 0, "Picks the light, in place of the section's name", .fallback = "",
     .only = ONLY(CHANGE)},
    {"remove", TL_VALUE_SWITCH, AT(remove), "Leaves the light out", .only = ONLY(CHANGE)},
    {0},
};

/* clang-format off */
#define SHAPE_KEYS \
    {"points", TL_VALUE_POINTS, AT(points), "A polygon, or a segment", PLACE}, \
    {"circle", TL_VALUE_CIRCLE, AT(circle), "A circle in the world", PLACE}, \
    {"radius", TL_VALUE_NUMBER, AT(def.shape.radius), "A circle about `position`", LENGTH, \
     ANIMATES, .fallback = ""}, \
    {"position", TL_VALUE_POINT, AT(def.shape.position), "Where it is", PLACE, ANIMATES}, \
    {"rotation", TL_VALUE_NUMBER, AT(def.shape.rotation), "About its position", ANGLE, ANIMATES}
/* clang-format on */

#define OCCLUDER(field) AT(def.occluder.field)
static const tl_key occluder_keys[] = {
    SHAPE_KEYS,
    {"height", TL_VALUE_NUMBER, OCCLUDER(height), "Of its top", HEIGHT, ANIMATES,
     .fallback = "`1 tile`"},
    {"bottom", TL_VALUE_NUMBER, OCCLUDER(bottom), "Above 0, it is overhead, as a canopy is",
     HEIGHT},
    {"tint", TL_VALUE_COLOR, OCCLUDER(tint), "Any but black makes it glass", FRACTION, ANIMATES},
    {"layers", TL_VALUE_LAYERS, OCCLUDER(layers), .about = "It blocks lights that share one"},
    {"wall", TL_VALUE_SWITCH, OCCLUDER(is_wall), .about = "It acts as a wall tile does"},
    {"only_casts", TL_VALUE_SWITCH, OCCLUDER(only_casts), .about = "It is no surface to land on"},
    {0},
};

#define BILLBOARD(field) AT(def.billboard.field)
static const tl_key billboard_keys[] = {
    {"image", TL_VALUE_IMAGE, BILLBOARD(image), "Its picture, or an atlas", .fallback = "needed"},
    {"kind", TL_VALUE_CHOICE, BILLBOARD(kind), "How it is lit",
     CHOICES("standing", "face", "overhead", "unlit")},
    {"source", TL_VALUE_RECT, BILLBOARD(source), "The part of the image, in its pixels",
     RANGE(0, TL_MAX_IMAGE_SIDE), .fallback = "all of it"},
    {"flip", TL_VALUE_SWITCH, BILLBOARD(flipped), .about = "Mirrors it left to right"},
    {"size", TL_VALUE_SIZE, BILLBOARD(size), "In the world", LENGTH, .fallback = "the source's"},
    {"position", TL_VALUE_POINT, BILLBOARD(position), "Its foot: the middle of its bottom edge",
     PLACE, ANIMATES},
    {"at", TL_VALUE_POINTS, AT(points), "Puts a billboard at each point", PLACE},
    {"on", TL_VALUE_SPOTS, AT(points), "Puts a billboard on each", .fallback = ""},
    {"image_offset", TL_VALUE_POINT, BILLBOARD(offset), "Moves the picture, but not the foot", ANY,
     .unit = TL_UNIT_LENGTH, ANIMATES},
    {"base", TL_VALUE_NUMBER, BILLBOARD(base), "The width that it stands on", LENGTH_TO(2),
     .fallback = "half its own"},
    {"shadow", TL_VALUE_NUMBER, BILLBOARD(shadow), "Its shadow's opacity", FRACTION, ANIMATES},
    {"layers", TL_VALUE_LAYERS, BILLBOARD(layers), .about = "It shades lights that share one"},
    {0},
};

#define VOLUME(field) AT(def.volume.field)
static const tl_key volume_keys[] = {
    SHAPE_KEYS,
    {"color", TL_VALUE_COLOR, VOLUME(color), "Its colour", FRACTION, ANIMATES},
    {"intensity", TL_VALUE_NUMBER, VOLUME(intensity), "Its opacity", FRACTION, ANIMATES},
    {"length", TL_VALUE_NUMBER, VOLUME(length), "Along the sun's direction", LENGTH, ANIMATES},
    {"invert", TL_VALUE_SWITCH, VOLUME(invert), .about = "Sweeps the edges that face the sun"},
    {0},
};

#define SHADOW(field) AT(def.shadow.field)
static const tl_key shadow_keys[] = {
    {"position", TL_VALUE_POINT, SHADOW(position), "Where it is", PLACE, ANIMATES},
    {"radius", TL_VALUE_SIZE, SHADOW(radius), "Across and down the map", LENGTH, ANIMATES},
    {"height", TL_VALUE_NUMBER, SHADOW(height), "Of the caster's base", HEIGHT, ANIMATES},
    {"opacity", TL_VALUE_NUMBER, SHADOW(opacity), "How dark it is", FRACTION, ANIMATES},
    {"stage", TL_VALUE_WHOLE, SHADOW(stage), "Overlaps in a stage merge", RANGE(0, 255)},
    {0},
};

#define SUN(field) AT(def.sun.field)
static const tl_key sun_keys[] = {
    {"hour", TL_VALUE_NUMBER, AT(def.hour), "The time of day, which wraps at 24", ANY,
     USUALLY(0, 24), ANIMATES, .fallback = ""},
    {"direction", TL_VALUE_NUMBER, SUN(direction), "The way shadows fall", ANGLE, ANIMATES},
    {"elevation", TL_VALUE_NUMBER, SUN(elevation), "Above the horizon", RANGE(-90, 90), ANIMATES},
    {"color", TL_VALUE_COLOR, SUN(color), "Its colour", BRIGHTNESS, ANIMATES},
    {"intensity", TL_VALUE_NUMBER, SUN(intensity), "Multiplies the colour", BRIGHTNESS, ANIMATES},
    {"shadow", TL_VALUE_NUMBER, SUN(shadow), "The share that a shadow takes", FRACTION, ANIMATES},
    {"size", TL_VALUE_NUMBER, SUN(size), "How wide it looks, in degrees; it blurs shadows",
     RANGE(0, TL_MAX_SUN_SIZE), ANIMATES},
    {0},
};

#define BOUNCE(field) AT(def.bounce.field)
static const tl_key bounce_keys[] = {
    {"enabled", TL_VALUE_SWITCH, BOUNCE(enabled), .about = "Whether light bounces"},
    {"reach", TL_VALUE_NUMBER, BOUNCE(reach), "How far light goes in a bounce, in the mean",
     RANGE(1.0 / 16, TL_MAX_DISTANCE), USUALLY(0.5f, 10), .unit = TL_UNIT_HEIGHT,
     .fallback = "`3 tiles`"},
    {"bounces", TL_VALUE_WHOLE, BOUNCE(bounces), "How many times it bounces",
     RANGE(1, TL_MAX_BOUNCES)},
    {"intensity", TL_VALUE_NUMBER, BOUNCE(intensity), "Multiplies it", BRIGHTNESS, ANIMATES},
    {"sky", TL_VALUE_COLOR, BOUNCE(sky), "Glows from floor that has no roof", BRIGHTNESS, ANIMATES},
    {0},
};

static const tl_key group_keys[] = {
    {"level", TL_VALUE_NUMBER, AT(def.level), "Multiplies its members' strength", FRACTION,
     ANIMATES},
    {0},
};

const char *const tl_ease_names[] = {"linear", "smooth", "in", "out", "step", NULL};

#define MOTION(field) AT(motion.field)
const tl_key tl_motion_keys[] = {
    {"flicker", TL_VALUE_NUMBER, MOTION(flicker), "The share of strength that wanders", FRACTION,
     FADES},
    {"flicker_rate", TL_VALUE_NUMBER, MOTION(flicker_rate), "Changes a second", RANGE(0, 1000),
     USUALLY(0, 30), FADES},
    {"seed", TL_VALUE_WHOLE, MOTION(seed), "Picks the flicker; 0 picks it by name", POSITIVE,
     USUALLY(0, 100), FADES},
    {"pulse", TL_VALUE_NUMBER, MOTION(pulse), "The share of strength that ebbs and returns",
     FRACTION, FADES},
    {"pulse_period", TL_VALUE_NUMBER, MOTION(pulse_period), "From full to full", PERIOD, FADES},
    {"blink", TL_VALUE_NUMBER, MOTION(blink), "Seconds from on to on; 0 is steady", POSITIVE,
     USUALLY(0, 10), FADES},
    {"blink_duty", TL_VALUE_NUMBER, MOTION(blink_duty), "The share of that spent on", FRACTION,
     FADES},
    {"spin", TL_VALUE_NUMBER, MOTION(spin), "Degrees a second", ANY, USUALLY(-360, 360), TURNS},
    {"sweep", TL_VALUE_NUMBER, MOTION(sweep), "Degrees that it swings to each side",
     RANGE(-360, 360), TURNS},
    {"sweep_period", TL_VALUE_NUMBER, MOTION(sweep_period), "There and back", PERIOD, TURNS},
    {"path", TL_VALUE_PATH, MOTION(path), "A closed loop, from its first point", PLACE, MOVES},
    {"speed", TL_VALUE_NUMBER, MOTION(speed), "Along the path, a second", ANY, USUALLY(0, 10),
     MOVES, .unit = TL_UNIT_LENGTH},
    {"orbit", TL_VALUE_SIZE, MOTION(orbit), "The radius at which it circles its place", LENGTH,
     MOVES},
    {"orbit_period", TL_VALUE_NUMBER, MOTION(orbit_period),
     "Clockwise from the right; below 0, the other way", ANY, USUALLY(-10, 10), MOVES},
    {"follow", TL_VALUE_ANCHOR, MOTION(anchor), "An anchor that places it, once the host sets that",
     MOVES, .fallback = ""},
    {"offset", TL_VALUE_POINT, MOTION(offset), "Is added to its place", ANY, MOVES,
     .unit = TL_UNIT_LENGTH},
    {"group", TL_VALUE_GROUP, MOTION(group), "The group that it is in", FADES, .fallback = ""},
    {"phase", TL_VALUE_NUMBER, MOTION(phase), "Seconds that it runs ahead", ANY, USUALLY(0, 10),
     TIMED},
    {"ease", TL_VALUE_CHOICE, MOTION(ease), "Between keyframes", .choices = tl_ease_names, TIMED},
    {"loop", TL_VALUE_CHOICE, MOTION(loop), "After the last keyframe",
     CHOICES("repeat", "bounce", "once"), TIMED},
    {0},
};

const tl_section_type tl_section_types[] = {
    [TL_KIND_LIGHT] = {"light", light_keys, TL_NAME_OPTIONAL},
    [TL_KIND_OCCLUDER] = {"occluder", occluder_keys, TL_NAME_OPTIONAL},
    [TL_KIND_BILLBOARD] = {"billboard", billboard_keys, TL_NAME_OPTIONAL},
    [TL_KIND_SHADOW] = {"shadow", shadow_keys, TL_NAME_OPTIONAL},
    [TL_KIND_VOLUME] = {"volume", volume_keys, TL_NAME_OPTIONAL},
    [TL_KIND_SCENE] = {"scene", scene_keys, TL_NAME_NONE},
    [TL_KIND_SUN] = {"sun", sun_keys, TL_NAME_NONE},
    [TL_KIND_BOUNCE] = {"bounce", bounce_keys, TL_NAME_NONE},
    [TL_KIND_GROUP] = {"group", group_keys, TL_NAME_NEEDED},
    [TL_KIND_TILE] = {"tile", tile_keys, TL_NAME_NEEDED},
    [TL_KIND_LAYER] = {"layer", tile_keys, TL_NAME_NEEDED},
    [TL_KIND_AREA] = {"area", tile_keys, TL_NAME_OPTIONAL},
    [TL_KIND_PRESET] = {"preset", light_keys, TL_NAME_NEEDED},
    [TL_KIND_CHANGE] = {"change", light_keys, TL_NAME_NEEDED},
};

const char tl_built_in_presets[] =
    "[preset torch]\nradius = 7 tiles\ncolor = #ffb060\nsource_radius = 4\nflicker = 0.25\n"
    "[preset candle]\nradius = 3 tiles\ncolor = #ffa850\nintensity = 0.8\nsource_radius = 2\n"
    "flicker = 0.35\nflicker_rate = 6\n"
    "[preset lamp]\nradius = 8 tiles\ncolor = #ffe0b0\nsource_radius = 6\n"
    "[preset alarm]\nradius = 8 tiles\ncolor = #ff2010\ncone = 90\ncone_fade = 25\nspin = 240\n"
    "[preset moonlight]\nradius = 20 tiles\ncolor = #90a8ff\nintensity = 0.4\n"
    "falloff = linear\nsource_radius = 12\n";

bool tl_is_motion_key(const tl_key *key)
{
    return key->offset >= AT(motion) && key->offset < AT(motion) + sizeof(tl_motion);
}

const tl_key *tl_next_key(tl_kind kind, const tl_key *key)
{
    do {
        if (key && !key[1].name && tl_is_motion_key(key))
            return NULL;
        key = !key ? tl_section_types[kind].keys : key[1].name ? key + 1 : tl_motion_keys;
    } while (key->only && !(key->only >> kind & 1));
    return key;
}

tl_kind tl_find_kind(tl_text name)
{
    tl_kind kind = 0;
    while (kind < TL_KIND_COUNT && !tl_text_is(name, tl_section_types[kind].name))
        kind++;
    return kind;
}

const tl_track *tl_find_track(const tl_spec *spec, const tl_key *key)
{
    const tl_track *track = spec->motion.tracks;
    while (track && track->key != key)
        track = track->next;
    return track;
}

const tl_key *tl_find_key(tl_kind kind, tl_text name)
{
    TL_EACH_KEY (key, kind)
        if (tl_text_is(name, key->name))
            return key;
    return NULL;
}

uint64_t tl_key_bit(tl_kind kind, const tl_key *key)
{
    _Static_assert(TL_COUNT_OF(light_keys) + TL_COUNT_OF(tl_motion_keys) <= 64, "too many");
    return (uint64_t)1 << (tl_is_motion_key(key) ? 63 - (key - tl_motion_keys)
                                                 : key - tl_section_types[kind].keys);
}

bool tl_is_given(const tl_spec *spec, tl_kind kind, const char *name)
{
    const tl_key *key = tl_find_key(kind, tl_text_of(name));
    return key && (spec->given & tl_key_bit(kind, key));
}

bool tl_is_editor_key(const tl_key *key)
{
    return !tl_text_is_any(tl_text_of(key->name),
                           (const char *[]){"position", "at", "on", "stagger", NULL});
}

tl_spec tl_default_spec(tl_kind kind, const tl_world *world)
{
    tl_spec spec;
    memset(&spec, 0, sizeof spec); /* An initialiser would clear only a union's first member. */
    spec.motion = (tl_motion){.speed = 60,
                              .orbit_period = 4,
                              .sweep_period = 4,
                              .flicker_rate = 10,
                              .pulse_period = 2,
                              .blink_duty = 0.5f};
    if (tl_section_types[kind].keys == light_keys)
        spec.def.light = tl_default_light_def();
    else if (kind == TL_KIND_OCCLUDER)
        spec.def.occluder = tl_default_occluder_def(world);
    else if (kind == TL_KIND_BILLBOARD)
        spec.def.billboard = tl_default_billboard_def();
    else if (kind == TL_KIND_SHADOW)
        spec.def.shadow = tl_default_shadow_def();
    else if (kind == TL_KIND_VOLUME)
        spec.def.volume = tl_default_volume_def();
    else if (kind == TL_KIND_SUN)
        spec.def.sun = tl_default_sun();
    else if (kind == TL_KIND_BOUNCE)
        spec.def.bounce = tl_default_bounce(world);
    else if (kind == TL_KIND_GROUP)
        spec.def.level = 1;
    else if (tl_section_types[kind].keys == tile_keys)
        spec.def.tile.def = tl_default_tile_def(world, TL_TILE_WALL);
    return spec;
}
