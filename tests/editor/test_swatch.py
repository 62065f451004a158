from pitfalls import GREYS


def test_a_swatch_shows_the_grey_that_the_preview_does(open_editor):
    artist = open_editor(GREYS)
    viewport, pixels = artist.canvas.viewport(), artist.pixels()
    for id, port, x in (("constant", "color", -0.6), ("tint", "value", 0.6)):
        swatch = viewport.mapFromGlobal(artist.value(id, port))
        around = viewport.grab().toImage().copy(swatch.x() - 15, swatch.y() - 3, 30, 6)
        names = [around.pixelColor(column, row).name() for column in range(30) for row in range(6)]
        point = artist.surface.mapFromGlobal(artist.in_picture(x, 0))
        assert max(names, key=names.count) == "#808080" and [*pixels[point.y(), point.x(), :3]] == [128] * 3
