"""Every screen at every size, other scripts, and other eyes."""

from itertools import combinations, product
from math import dist

import pytest
from PIL import ImageChops

from game.files.fonts import BOLD, FREDOKA, FREDOKA_BOLD, SANS, bundled_for
from game.files.languages import languages
from game.maze.grids.grid import WAYS
from game.ui.drawing.fonts import TextStyle, render, text_width
from tests.tour import tour

SIZES = [(640, 480), (800, 800), (1280, 720), (2560, 1080), (3840, 2160), (480, 640), (1080, 1920)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.quick_cases("(640, 480)-en")
def test_nothing_is_clipped_or_overlaps_on_any_screen(newcomer, home, size, language):
    game = newcomer
    game.app.choose_language(language)
    game.resize(*size)
    boards, draw_all = [], type(game.app.renderer).draw_all
    with pytest.MonkeyPatch.context() as patch:

        def draw_and_note(renderer, painter, views, *rest):
            boards.extend(camera.box for _board, camera in views)
            draw_all(renderer, painter, views, *rest)

        patch.setattr(type(game.app.renderer), "draw_all", draw_and_note)
        for name in tour(game, home):
            game.draw()
            boards.clear()
            texts, canvas = [entry for entry in game.texts() if entry[0]], game.app.painter.canvas
            assert any(box.y > canvas.height - 40 for _, box in texts), f"{name} lists no keys"
            for text, box in texts + [("a board", box) for box in boards]:
                assert min(box.x, box.y, canvas.width - box.right, canvas.height - box.bottom) >= 0, (
                    name,
                    text,
                )
            for (first, a), (second, b) in combinations(texts, 2):
                assert not overlap(a, b), (name, first, second)
            on_a_board = [text for text, box in texts for board in boards if overlap(box, board)]
            assert all(map(str.isdigit, on_a_board)), name  # the weights of walls


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


@pytest.mark.parametrize("size", [(640, 480), (1333, 777), (2560, 1440)])
def test_text_is_drawn_pixel_for_pixel_at_its_true_size(game, size):
    game.resize(*size)
    game.click_on("Settings")
    game.wait(0.3)
    box, scale = dict(game.texts())["Mute"], game.app.painter.scale
    glyphs = render("Mute", TextStyle(FREDOKA_BOLD, round(18 * scale)), 0)
    left, top = round(box.x * scale), round(box.centre_y * scale) - glyphs.height // 2
    shown = game.picture().crop((left, top, left + glyphs.width, top + glyphs.height)).getchannel("R")
    expected = glyphs.point(lambda cover: round(0x1A + (0xF2 - 0x1A) * cover / 255))
    assert ImageChops.difference(shown, expected).getextrema()[1] <= 2


@pytest.mark.parametrize("face", [FREDOKA, FREDOKA_BOLD], ids=["regular", "bold"])
@pytest.mark.parametrize("pixels", [8, 15, 17, 24, 48, 144])
def test_a_number_keeps_its_width_whatever_its_digits(face, pixels):
    style = TextStyle(face, pixels)
    clocks = [f"{a}:{a}{b}.{b} / {b},{a} s" for a, b in product(range(10), repeat=2)]
    assert len({text_width(clock, style) for clock in clocks}) == 1


def test_letters_that_fredoka_lacks_come_from_a_bundled_font_of_the_same_weight():
    for letter in "ЖΩč←↑►":
        assert (bundled_for(letter, FREDOKA), bundled_for(letter, FREDOKA_BOLD)) == (SANS, BOLD)
    assert bundled_for("가", FREDOKA).name == "hangul-regular.ttf"
    assert bundled_for("가", FREDOKA_BOLD).name == "hangul-bold.ttf"
    assert {bundled_for(letter, FREDOKA) for letter in "éßŁ×–·…"} == {FREDOKA}


def test_letters_that_the_games_font_lacks_come_from_a_system_font():
    first, second = (render(letter, TextStyle(FREDOKA_BOLD, 30), 0) for letter in "迷路")
    assert first.getbbox() and first.tobytes() != second.tobytes()  # two empty boxes would be alike


def test_a_letter_that_no_font_has_does_not_cost_the_others_their_fonts():
    def last_letter(text):
        image = render(text, TextStyle(FREDOKA_BOLD, 31), 0)
        return image.crop((image.width - 20, 0, image.width, image.height)).tobytes()

    assert last_letter("\U0010fffd가") != last_letter("\U0010fffd노")


def test_resizing_in_mid_step_loses_nothing(game):
    run = game.play("dfs-30x1-1")
    game.down("RIGHT")
    for size in SIZES[:4]:
        game.resize(*size)
        game.wait(0.25)
    assert (game.on, run.tick, run.steps) == ("Run", 120, 9)


# Linear RGB to what is seen: Viénot, Brettel and Mollon's dichromats, and plain luminance.
EYES = {
    "protanopia": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "deuteranopia": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
    "greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
}


def seen(colour, eyes):
    linear = [part**2.2 for part in colour[:3]]
    return [
        max(0, sum(weight * part for weight, part in zip(row, linear, strict=True))) ** (1 / 2.2)
        for row in eyes
    ]


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_entrance_exit_player_thread_and_path_differ_without_colour_vision(game, eyes, high_contrast):
    game.app.settings.high_contrast = high_contrast
    route = game.play("dfs-12x1-1").maze.route
    game.walk(route[:5])
    game.tap("H")
    game.wait(2)
    picture, camera = game.picture(), game.camera
    patches = {}
    for name, index in {"entrance": 0, "thread": 2, "player": 4, "path": 7, "exit": 11}.items():
        (x, y), half = camera.centre_of(route[index]), camera.room_size / 3
        patch = picture.crop((x - half, y - half, x + half, y + half)).resize((12, 12))
        patches[name] = [
            seen([part / 255 for part in patch.getpixel((x, y))], EYES[eyes])
            for x in range(12)
            for y in range(12)
        ]
    for first, second in combinations(patches, 2):
        plainly_different = sum(
            dist(a, b) > 0.25 for a, b in zip(patches[first], patches[second], strict=True)
        )
        assert plainly_different > 144 * 0.15, (first, second)


def test_no_seam_shows_where_a_pixel_lies_exactly_between_two_rooms(game):
    maze = game.play("kruskal-140x80-1").maze
    game.wait(2)
    picture, camera = game.picture(), game.camera
    for room in maze.grid.row(0)[2:30]:
        for way in set(maze.grid.sides_of(room)) - set(WAYS[maze.sides[room]]):
            if camera.box.inset(9, 9).holds(point := camera.point(maze.grid.between(room, way, 0.5))):
                around = picture.crop((point[0] - 1, point[1] - 1, point[0] + 2, point[1] + 2))
                assert [colour for _, colour in around.getcolors()] == [(0x1A, 0x20, 0x40)]
