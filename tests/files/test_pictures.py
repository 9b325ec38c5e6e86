"""Pictures of mazes in any colours and at any scale come back exactly, or are refused."""

import io
import json
import os
import zlib
from random import Random

import networkx
import pytest
from PIL import Image, ImageDraw

from game.cli import main
from game.files.exporting.text import maze_text
from game.files.importing import Choices, parse_drawing, read_drawing
from game.files.pictures import open_picture
from game.files.shapes import shape_of
from game.files.user_input import Mistake
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from tests.drawing import maze_in

RESAMPLINGS = [Image.Resampling[name] for name in ("NEAREST", "BOX", "BILINEAR", "BICUBIC", "LANCZOS")]


def carved(width=12, height=10, seed=1, algorithm="dfs", loops=0):
    """Return a maze and its rows of tiles, which have no marks."""
    maze = make(Recipe(algorithm, width, height, seed, loops))[1]
    return maze, maze_text(maze).replace("S", " ").replace("E", " ").split("\n")[:-1]


def draw(rows, wall=2, room=14, margin=10, ink="black", paper="white", paint=None):
    """`paint` gives some tiles colours of their own."""

    def at(index):
        return margin + index // 2 * (wall + room) + index % 2 * wall

    picture = Image.new("RGB", (at(len(rows[0])) + margin, at(len(rows)) + margin), paper)
    pen = ImageDraw.Draw(picture)
    colours = {(x, y): ink for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"}
    for (x, y), colour in (colours | (paint or {})).items():
        pen.rectangle((at(x), at(y), at(x + 1) - 1, at(y + 1) - 1), colour)
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def random_picture(seed):
    """Return a maze, a picture of it, and the picture's pixels to a room."""
    dice = Random(seed)
    algorithm = dice.choice(["dfs", "kruskal", "prim", "division", "sidewinder"])
    maze, rows = carved(dice.randint(4, 30), dice.randint(4, 30), seed, algorithm, dice.choice([0, 0, 30]))
    wall = dice.randint(1, 8)
    room = dice.choice([wall, wall * dice.randint(2, 5), wall + dice.randint(6, 16)])
    ink = tuple(dice.randint(0, 130) for _channel in range(3))
    paper = tuple(dice.randint(180, 255) for _channel in range(3))
    if room >= 3 * wall and dice.random() < 0.3:
        ink, paper = paper, ink
    picture = draw(rows, wall, room, dice.choice([0, dice.randint(1, 40)]), ink, paper)
    scale = dice.choice([1, dice.uniform(0.4, 1), dice.uniform(1, 2.5)])
    resampling = dice.choice(RESAMPLINGS[1:] if wall * scale < 1 else RESAMPLINGS)
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)), resampling)
    data = dice.choice([saved(picture), saved(picture, "JPEG", quality=dice.randint(70, 95))])
    return maze, data, (wall + room) * scale


@pytest.mark.parametrize("count", [25, pytest.param(400, marks=pytest.mark.sweep)])
def test_a_random_picture_comes_back_exactly_or_is_refused(count):
    first_seed = int(os.environ.get("PICTURE_SEED", 0))
    refused = []
    for seed in range(first_seed, first_seed + count):
        maze, data, room_size = random_picture(seed)
        try:
            assert (seed, maze_in(data)) == (seed, maze)
        except Mistake:
            if room_size >= 6:
                refused.append(seed)
    assert len(refused) <= count // 50, refused


THIN_AND_THICK = pytest.mark.parametrize(("wall", "room"), [(2, 14), (8, 8)])


def tiles_where(rows, is_wall):
    return [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if (tile == "#") == is_wall]


@THIN_AND_THICK
@pytest.mark.parametrize(
    "colour_of", [lambda x: "red" if x > 12 else "black", lambda x: f"hsl({14 * x},100%,40%)"]
)
def test_walls_may_have_several_colours(wall, room, colour_of):
    maze, rows = carved()
    paint = {(x, y): colour_of(x) for x, y in tiles_where(rows, is_wall=True)}
    assert maze_in(saved(draw(rows, wall, room, paint=paint))) == maze


@THIN_AND_THICK
@pytest.mark.parametrize("colour", ["red", "darkgreen", "navy", "grey"])
def test_a_painted_solution_is_floor_and_is_said_to_be_ignored(wall, room, colour):
    maze, rows = carved()
    floor = networkx.grid_2d_graph(25, 21).subgraph(tiles_where(rows, is_wall=False))
    paint = dict.fromkeys(networkx.shortest_path(floor, (1, 1), (23, 19)), colour)
    recipe = parse_drawing(saved(draw(rows, wall, room, paint=paint)))
    assert recipe.drawn == maze
    assert "ignoring marks" in recipe.reading


@THIN_AND_THICK
@pytest.mark.parametrize(("start", "end"), [("lime", "red"), ("lime", "blue"), ("red", "blue")])
def test_coloured_rooms_are_the_ends(wall, room, start, end):
    maze = maze_in(saved(draw(carved()[1], wall, room, paint={(11, 11): start, (3, 7): end})))
    assert (maze.grid.place(maze.entrance), maze.grid.place(maze.exit)) == ((5, 5), (1, 3))


@THIN_AND_THICK
def test_a_frame_a_page_and_a_toolbar_do_no_harm(wall, room):
    maze, rows = carved()
    plain = draw(rows, wall, room, margin=30)
    framed = plain.copy()
    ImageDraw.Draw(framed).rectangle((3, 3, plain.width - 4, plain.height - 4), None, "black", 2)
    page = Image.new("RGB", (400, 400), "steelblue")
    page.paste(plain, (50, 70))
    screenshot = Image.new("RGB", (400, 400), "white")
    screenshot.paste(plain, (50, 70))
    screenshot.paste("#333", (0, 0, 400, 40))
    assert [maze_in(saved(picture)) for picture in (framed, page, screenshot)] == [maze] * 3


@pytest.mark.parametrize("cut", [11, 12, 14])
def test_the_outer_wall_may_be_cut_off(cut):
    maze, rows = carved()
    picture = draw(rows)
    assert maze_in(saved(picture.crop((cut, cut, picture.width - cut, picture.height - cut)))) == maze


@pytest.mark.parametrize("algorithm", ["sidewinder", "division"])
def test_with_no_outer_wall_the_corridors_at_the_edge_are_kept(algorithm):
    for seed in range(6):
        maze, rows = carved(8, 6, seed, algorithm)
        picture = draw(rows, wall=4, room=20, margin=0)
        assert maze_in(saved(picture.crop((4, 4, picture.width - 4, picture.height - 4)))) == maze


def test_a_picture_that_disagrees_with_its_reading_is_refused():
    picture = draw(carved()[1], room=30)
    with pytest.raises(Mistake, match="no straight rows and columns"):
        maze_in(saved(picture.rotate(3, Image.Resampling.BICUBIC, fillcolor="white")))
    ImageDraw.Draw(picture).line((59, 10, 59, 42), "black", 2)
    with pytest.raises(Mistake, match="walls that lie off its rows and columns"):
        maze_in(saved(picture))


def test_an_endless_strip_is_refused_before_it_is_decoded():
    with pytest.raises(Mistake, match="longer than 30,000 pixels"):
        maze_in(saved(Image.new("1", (20_000_000, 1))))


def png_chunk(kind, content):
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)


def with_chunks(png, chunks, is_after_pixels=False):
    place = png.rindex(b"IEND") if is_after_pixels else png.index(b"IDAT")
    place -= 4  # A chunk's length comes before its kind.
    return png[:place] + chunks + png[place:]


LONG_NOTE = zlib.compress(b"x" * 3_000_000)
NOTES = {
    "profile": png_chunk(b"iCCP", b"Printer\0\0" + LONG_NOTE),
    "comment": png_chunk(b"zTXt", b"Comment\0\0" + LONG_NOTE),
    "XMP": png_chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0en\0\0" + LONG_NOTE),
    "plain XMP": png_chunk(b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0" + b"x" * 3_000_000),
    "many": png_chunk(b"zTXt", b"Comment\0\0" + zlib.compress(b"x" * 1_000_000)) * 70,
    "damaged EXIF": png_chunk(b"eXIf", b"This is not EXIF data."),
}


@pytest.mark.parametrize("is_after_pixels", [False, True])
@pytest.mark.parametrize("notes", NOTES)
def test_a_png_is_read_whatever_notes_it_carries(notes, is_after_pixels):
    _maze, rows = carved(4, 3)
    picture = draw(rows)
    data = with_chunks(saved(picture), NOTES[notes], is_after_pixels)
    assert open_picture(data, lambda _pixels: None).tobytes() == picture.tobytes()


def test_a_long_note_does_not_hide_the_maze_that_an_export_stores(tmp_path):
    path = tmp_path / "print.png"
    assert main(["export", "prim-6x4-1", "-o", str(path)]) == 0
    assert parse_drawing(with_chunks(path.read_bytes(), NOTES["XMP"])).code == "prim-6x4-1"


def test_a_short_packed_note_still_turns_a_png_upright():
    turned = png_chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(b'tiff:Orientation="6"'))
    data = with_chunks(saved(Image.new("L", (8, 3))), NOTES["profile"] + turned)
    assert open_picture(data, lambda _pixels: None).size == (3, 8)


def test_a_white_figure_on_black_is_no_maze_and_as_a_shape_suggests_invert():
    picture = Image.new("L", (40, 40))
    ImageDraw.Draw(picture).ellipse((3, 3, 36, 36), 255)
    with pytest.raises(Mistake):
        maze_in(saved(picture))
    assert "--invert" in shape_of(saved(picture)).warning
    assert not shape_of(saved(picture), invert=True).warning


@pytest.mark.parametrize(
    ("words", "steps", "ignores_marks"),
    [
        pytest.param("prim-80x80-1", 172, False, marks=pytest.mark.sweep),
        ("prim-2x2-1", 2, False),
        ("prim-3x3-1", 4, False),
        ("prim-12x9-1 --doors 2 --gems 2", 19, True),
    ],
)
def test_a_print_is_read_by_its_pixels(tmp_path, words, steps, ignores_marks):
    assert main(["export", *words.split(), "-o", str(tmp_path / "print.png")]) == 0
    recipe = read_drawing(tmp_path / "print.png", Choices(read_as="rooms"))
    assert (recipe.drawn.steps, "keys, doors" in recipe.reading) == (steps, ignores_marks)


@pytest.mark.sweep
@pytest.mark.parametrize(("size", "ending"), [(530, "json"), (1000, "png")])
def test_the_largest_exports_read_back(tmp_path, size, ending):
    code = f"sidewinder-{size}x{size}-1"
    assert main(["export", code, "-o", str(tmp_path / f"large.{ending}")]) == 0
    assert read_drawing(tmp_path / f"large.{ending}").code == code


ROWS = ["#######", "#   # #", "# # # #", "# #   #", "#######"]


@pytest.mark.parametrize(
    "ends",
    [
        {"start": [3, 1], "end": [1, 5]},
        {"start": [1, 3], "goal": [5.0, "1"]},
        {"entrance": {"row": 3, "col": 1}, "exit": {"x": 5, "y": 1}},
        {"startX": 1, "startY": 3, "finish_row": 1, "finish_column": 5},
    ],
)
def test_ends_beside_a_json_array_are_used(ends):
    maze = maze_in(json.dumps({"maze": ROWS, "source": "a book"} | ends))
    assert (maze.grid.place(maze.entrance), maze.grid.place(maze.exit)) == ((0, 1), (2, 0))


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"start": [0, 0]}, "must be free tiles"),
        ({"end": [90, 1]}, "must be free tiles"),
        ({"start": 7}, "not one place"),
        ({"start": [1, 3], "end": [3, 3]}, r"\[row, column\] or \[column, row\]"),
        ({"maze": [[{"north": True}] * 2] * 2}, "walls of each room"),
    ],
)
def test_ends_that_cannot_be_used_are_refused(members, words):
    with pytest.raises(Mistake, match=words):
        maze_in(json.dumps({"maze": ROWS} | members))
