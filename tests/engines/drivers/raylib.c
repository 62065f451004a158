// What test_raylib.py's program starts with. The clock and the mouse button are played by this file.
#include <stdbool.h>
#include "raylib.h"
#include "rlgl.h"

static double frame_time;
static bool is_pressed;
#define GetFrameTime() frame_time
#define IsMouseButtonPressed(button) is_pressed
#define IsMouseButtonDown(button) true

static RenderTexture2D surface;

static void begin_scene(int width, int height) {
    surface = LoadRenderTexture(width, height);
    BeginTextureMode(surface);
    rlDisableColorBlend();
}

static void turn(float height) {
    rlTranslatef(height, 0, 0);
    rlRotatef(height ? 90 : 0, 0, 0, 1);
}

static void end_scene(const char *file) {
    EndTextureMode();
    Image picture = LoadImageFromTexture(surface.texture);
    ImageFlipVertical(&picture);
    ExportImage(picture, file);
    UnloadImage(picture);
    UnloadRenderTexture(surface);
}

void draw_all(void);

void run(void) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(64, 64, "shadergraph");
    draw_all();
    CloseWindow();
}
