#include "load/wall_layers.h"

#include "load/level/words.h"

static bool is_named_collision(const char *name)
{
    return tl_same_name(name, "collision") || tl_same_name(name, "collisions");
}

static bool has_wall_word(const char *name)
{
    return tl_name_means(name, TL_MEANS_BLOCKING) || tl_name_means(name, TL_MEANS_COLLISION);
}

const tl_name_rule tl_wall_name_rules[] = {
    {is_named_collision, "named collision"},
    {has_wall_word, "with a wall word in their name"},
};

bool tl_ask_for_walls(tl_loader *loader, const tl_list *layers, const tl_list *levels)
{
    const tl_setting chosen = loader->settings.wall_layer;
    const char *names = *layers->text ? layers->text : "none";
    const char *level_hint = levels ? ". Or choose a level with --level NAME: " : "";
    const char *level_names = levels ? levels->text : "";
    if (chosen.text)
        return tl_refuse(loader, chosen.place,
                         "there is no layer \"%.60s\" to use as walls; the layers are %s%s%s",
                         chosen.text, names, level_hint, level_names);
    tl_set_wall_rule(loader,
                     "no walls found; choose a layer with --walls NAME, or wall_layer in a scene "
                     "file. The layers are %s%s%s",
                     names, level_hint, level_names);
    return true;
}
