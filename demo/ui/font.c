/* Finds a font with Fontconfig, and renders it with FreeType. */
#include "ui/font.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

struct font {
    FT_Library library;
    FT_Face face;
    int size;
};

static bool open_face(font *self, const char *wanted)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = config ? FcNameParse((const FcChar8 *)wanted) : NULL, *match = NULL;
    if (pattern && FcConfigSubstitute(config, pattern, FcMatchPattern)) {
        FcDefaultSubstitute(pattern);
        match = FcFontMatch(config, pattern, &(FcResult){0});
    }
    FcChar8 *path;
    int index;
    const bool is_open = match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                         FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
                         !FT_New_Face(self->library, (const char *)path, index, &self->face);
    if (match)
        FcPatternDestroy(match);
    if (pattern)
        FcPatternDestroy(pattern);
    if (config)
        FcConfigDestroy(config);
    return is_open;
}

font *font_open(bool is_bold)
{
    font *self = SDL_calloc(1, sizeof *self);
    if (self && !FT_Init_FreeType(&self->library) &&
        open_face(self, is_bold ? "sans-serif:bold:scalable=true" : "sans-serif:scalable=true"))
        return self;
    font_close(self);
    return NULL;
}

void font_close(font *self)
{
    if (self && self->library)
        FT_Done_FreeType(self->library);
    SDL_free(self);
}

glyph font_render(font *self, Uint32 character, int size)
{
    if (size != self->size && FT_Set_Pixel_Sizes(self->face, 0, (FT_UInt)size))
        return (glyph){0};
    self->size = size;
    if (FT_Load_Char(self->face, character, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP))
        return (glyph){0};
    const FT_GlyphSlotRec *slot = self->face->glyph;
    return (glyph){slot->bitmap.buffer,
                   (int)slot->bitmap.width,
                   (int)slot->bitmap.rows,
                   slot->bitmap.pitch,
                   slot->bitmap_left,
                   slot->bitmap_top,
                   (int)((slot->advance.x + 32) / 64)};
}
