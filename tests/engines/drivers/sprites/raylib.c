// Draws each case with no shader and through each header, and saves the pictures.
#include <stdbool.h>
#include "plain.h"
#include "moved.h"
#include "sharp.h"
#include "always_smooth.h"

typedef struct { const char *name; int filter, wrap, blend; Rectangle source, area; } Case;

#define SAVE(shader, drawing) { \
    BeginTextureMode(surface); ClearBackground((Color){0}); BeginBlendMode(each.blend); drawing; EndBlendMode(); EndTextureMode(); \
    Image seen = LoadImageFromTexture(surface.texture); \
    ImageFlipVertical(&seen); \
    ExportImage(seen, TextFormat("seen/%s " #shader ".png", each.name)); }
#define SHADED(shader) { \
    shader##_effect effect = shader##_effect_load("."); \
    effect.is_premultiplied = each.blend == BLEND_ALPHA_PREMULTIPLY; \
    SAVE(shader, shader##_effect_draw_texture(&effect, art, each.source, each.area, white)) }

void run(void) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(64, 64, "shadergraph");
    RenderTexture2D surface = LoadRenderTexture(96, 64);
    Color white = {255, 255, 255, 255};
    Rectangle whole = {0, 0, 16, 12}, area = {24, 14, 48, 36};
    Case cases[] = {
        {"linear", TEXTURE_FILTER_BILINEAR, TEXTURE_WRAP_CLAMP, BLEND_ALPHA, whole, area},
        {"nearest", TEXTURE_FILTER_POINT, TEXTURE_WRAP_REPEAT, BLEND_ALPHA, whole, area},
        {"mipmaps", TEXTURE_FILTER_TRILINEAR, TEXTURE_WRAP_CLAMP, BLEND_ALPHA, whole, {24, 14, 7, 9}},
        {"repeat", TEXTURE_FILTER_BILINEAR, TEXTURE_WRAP_REPEAT, BLEND_ALPHA, {-5, 3, -40, 30}, area},
        {"premultiplied", TEXTURE_FILTER_BILINEAR, TEXTURE_WRAP_CLAMP, BLEND_ALPHA_PREMULTIPLY, whole, area},
    };
    for (int index = 0; index < 5; index++) {
        Case each = cases[index];
        Texture2D art = LoadTexture("art.png");
        if (each.filter == TEXTURE_FILTER_TRILINEAR) GenTextureMipmaps(&art);
        SetTextureFilter(art, each.filter);
        SetTextureWrap(art, each.wrap);
        SAVE(none, DrawTexturePro(art, each.source, each.area, (Vector2){0, 0}, 0, white))
        SHADED(plain) SHADED(moved) SHADED(sharp) SHADED(always_smooth)
    }
    CloseWindow();
}
