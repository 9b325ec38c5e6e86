"""A random maze is written in each form and read back. networkx gives the answers, from the plain table."""

import io
import json
import os
from random import Random

import networkx
import pytest
from PIL import Image, ImageDraw, ImageFilter

from game.cli import main
from game.errors import InputError
from game.files.exporting.text import maze_text
from game.files.importing import Choices, parse_drawing
from game.files.user_input import Mistake
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from tests.drawing import maze_in
from tests.files import forms

SEEDS = range(int(os.environ.get("FORM_SEEDS", 12)))
HALL = ["########", "#S  #  #", "#   #  #", "#      #", "#####E##"]


def graph_of(rows):
    graph = networkx.grid_2d_graph(len(rows[0]), len(rows))
    return graph.subgraph(place for place in graph if rows[place[1]][place[0]] != "#")


def marked(rows, marks):
    return ["".join(marks.get((x, y), tile) for x, tile in enumerate(row)) for y, row in enumerate(rows)]


def random_tiles(seed):
    """With halls, at an even width, so that it cannot be rooms and walls."""
    dice = Random(seed)
    width, height = 2 * dice.randint(5, 14), dice.randint(9, 24)
    rows = [
        "#" * width,
        *("#" + "".join(dice.choices(" #", (2, 1), k=width - 2)) + "#" for _ in range(height - 2)),
    ]
    graph = graph_of([*rows, rows[0]])
    graph = graph.subgraph(max(networkx.connected_components(graph), key=len))
    if len(graph) < width * height / 3:
        return random_tiles(seed + 1000)
    first = min(graph, key=lambda place: place[::-1])
    steps = networkx.shortest_path_length(graph, first)
    rows = marked(["#" * width] * height, dict.fromkeys(graph, " "))
    return rows, {first: "S", max(steps, key=steps.get): "E"}, max(steps.values()), len(graph)


def random_rooms(seed):
    dice = Random(seed)
    recipe = Recipe(
        dice.choice(["dfs", "kruskal"]), dice.randint(4, 24), dice.randint(4, 16), seed, dice.choice([0, 30])
    )
    maze = make(recipe)[1]
    return maze, maze_text(maze).split("\n")[:-1]


def unmarked(rows):
    return [row.replace("S", " ").replace("E", " ") for row in rows]


@pytest.mark.parametrize("form", [*forms.OF_TILES, *forms.UNMARKED_TILES])
@pytest.mark.quick_cases("[!sl]*")
def test_free_form_tiles_read_back(form):
    for seed in SEEDS:
        rows, marks, steps, rooms = random_tiles(seed)
        maze = maze_in((forms.OF_TILES | forms.UNMARKED_TILES)[form](marked(rows, marks)))
        assert (seed, maze.steps, maze.grid.room_count) == (seed, steps, rooms)


@pytest.mark.parametrize(
    "form", [*forms.OF_TILES, *forms.UNMARKED_TILES, *forms.OF_ROOMS, *forms.UNMARKED_ROOMS]
)
@pytest.mark.quick_cases("[!slr]*", "ruled")
def test_rooms_and_walls_read_back(form):
    write = (forms.OF_TILES | forms.UNMARKED_TILES | forms.OF_ROOMS | forms.UNMARKED_ROOMS)[form]
    for seed in SEEDS:
        maze, rows = random_rooms(seed)
        assert (seed, maze_in(write(unmarked(rows) if form in forms.UNMARKED_ROOMS else rows))) == (
            seed,
            maze,
        )


@pytest.mark.parametrize(
    "form", ["plain", "commas", "squares", "plus", "boxes", "ruled", "underscores", "flat boxes"]
)
@pytest.mark.quick_cases("plain", "boxes")
def test_two_gaps_are_the_way_in_and_out(form):
    write = (forms.OF_TILES | forms.OF_ROOMS | forms.UNMARKED_ROOMS)[form]
    for seed in SEEDS:
        dice, rows = Random(seed), unmarked(random_rooms(seed)[1])
        x, y = (dice.randrange(3, length - 2, 2) for length in (len(rows[0]), len(rows)))
        gaps = [(x, 0), dice.choice([(len(rows[0]) - 1, y), (0, y), (x, len(rows) - 1)])]
        rows = marked(rows, dict.fromkeys(gaps, " "))
        assert (seed, maze_in(write(rows)).steps) == (
            seed,
            networkx.shortest_path_length(graph_of(rows), *gaps) // 2 - 1,
        )


@pytest.mark.parametrize(
    "form", ["plain", "dots", "stars", "spaced digits", "commas", "emoji", "plus", "boxes"]
)
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("My maze", ""),
        ("# Level 3\n=========\n", "Solved in 12 steps."),
        ("21 11", ""),
        ("미로 1", "※ 출구"),
        ("Maze,,,", ""),
    ],
)
def test_words_round_the_maze_do_no_harm(form, above, below):
    maze, rows = random_rooms(0)
    assert maze_in(f"{above}\n{(forms.OF_TILES | forms.OF_ROOMS)[form](rows)}\n\n{below}") == maze


@pytest.mark.parametrize("trail", "*.ox+·")
@pytest.mark.parametrize("form", ["plain", "plus"])
def test_a_solution_in_it_is_floor(trail, form):
    maze, _ = random_rooms(1)
    rows = maze_text(maze, solution=True).split("\n")[:-1]
    rows = [row.replace(".", trail) for row in rows]
    if form == "plus" and trail != "+":
        rows = forms.posts()(rows).split("\n")
    assert maze_in("\n".join(rows)) == maze


def test_what_lies_outside_ragged_rows_is_no_way_round():
    rows = ["   #####", "####   #", " S # # ####", "## # #    E", "#    ######", "######"]
    maze = maze_in("\n".join(rows))
    assert (maze.steps, maze.grid.room_count) == (16, 19)


def test_a_row_that_an_editor_cut_short_keeps_its_gap():
    assert maze_in("######\n#S#\n# # ##\n#   ##\n######").steps == 8


def test_without_a_border_the_digit_that_leads_through_is_the_floor():
    assert maze_in("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1").steps == 6
    assert maze_in("0 1 1 1\n0 0 1 0\n1 0 1 1\n0 0 0 0").steps == 6
    assert maze_in("0,0,0,0,0\n0,1,1,0,0\n0,0,0,0,0\n0,0,0,0,0").grid.room_count == 18


def test_invert_swaps_walls_and_floor():
    maze, rows = random_rooms(2)
    negative = Image.open(io.BytesIO(forms.picture(4, 4)(unmarked(rows)))).point(lambda level: 255 - level)
    negative.save(file := io.BytesIO(), "PNG")
    assert maze_in(file.getvalue(), invert=True) == maze
    assert maze_in(forms.signs(".", "#", "S", "E")(rows), invert=True) == maze


def test_read_as_settles_it_and_one_missing_post_is_not_guessed_at():
    maze, rows = random_rooms(3)
    assert maze_in("\n".join(rows), read_as="tiles").steps == 2 * maze.steps
    slipped = "\n".join(marked(rows, {(4, 0): " "}))
    with pytest.raises(Mistake, match=r"column 5 .* rooms and walls.*--read-as tiles"):
        maze_in(slipped)
    assert maze_in(slipped, read_as="tiles").steps == 2 * maze.steps
    with pytest.raises(Mistake, match="8 columns by 5 rows"):
        maze_in("\n".join(HALL), read_as="rooms")


def test_stats_and_check_say_how_it_was_read(tmp_path, capsys):
    (tmp_path / "hall.csv").write_text(forms.OF_TILES["semicolons"](HALL))
    (tmp_path / "tier.yaml").write_text("levels:\n- {map: hall.csv, read_as: Tiles}\n")
    words = "a spreadsheet with `1` for walls, as tiles, from a mark to a mark"
    for command, file in (("stats", "hall.csv"), ("check", "hall.csv"), ("check", "tier.yaml")):
        assert main([command, str(tmp_path / file)]) == 0
        assert words in capsys.readouterr().out
        assert main([command, str(tmp_path / file), "--json"]) == 0
        (figures,) = json.loads(capsys.readouterr().out)
        assert (figures["read_as"], figures["reading"], figures["route"]) == ("tiles", words, 7)


@pytest.mark.parametrize("ending", ["json", "png"])
@pytest.mark.parametrize(
    "flags", [f"--grid {grid} --doors 1 --portals 1" for grid in GRIDS] + ["--shape-text Io --grid hex"]
)
def test_the_games_own_files_read_back(tmp_path, ending, flags):
    def data(*words):
        assert main(["export", *words, "-o", str(tmp_path / "data.json")]) == 0
        return (tmp_path / "data.json").read_text()

    words = f"kruskal-14x12-2 {flags}".split()
    assert main(["export", *words, "-o", own := str(tmp_path / f"own.{ending}")]) == 0
    assert data(own) == data(*words)


@pytest.mark.parametrize("size", ["5x4", "9x7", "26x16", "70x50"])
@pytest.mark.parametrize("flags", [[], ["--solution", "--wall", "25", "--title", "A maze"]])
@pytest.mark.quick_cases("*-5x4", "*-9x7")
def test_its_png_is_read_by_the_pixels_once_an_editor_has_saved_it(tmp_path, size, flags):
    for seed in range(2):
        assert main(["export", f"prim-{size}-{seed}-from.centre", *flags, "-o", str(tmp_path / "a.png")]) == 0
        Image.open(tmp_path / "a.png").save(file := io.BytesIO(), "BMP")
        assert (
            maze_in(file.getvalue())
            == make(Recipe("prim", *map(int, size.split("x")), seed, entrance="centre"))[1]
        )


@pytest.mark.parametrize("code", ["kruskal-14x10-3-weave", "dfs-8x6-1-weave", "prim-20x14-2-weave"])
@pytest.mark.quick_cases("dfs-*")
def test_a_weave_that_lost_its_metadata_is_refused_and_not_read_as_tiles(tmp_path, code):
    assert main(["export", code, "-o", str(tmp_path / "a.png")]) == 0
    Image.open(tmp_path / "a.png").save(tmp_path / "a.bmp")
    assert main(["stats", str(tmp_path / "a.bmp")]) == 2


def test_edited_json_is_read_as_it_stands_and_not_by_its_code(tmp_path):
    def edited(code):
        main(["export", code, "-o", str(tmp_path / "a.json")])
        data = json.loads((tmp_path / "a.json").read_text())
        return json.dumps(data | {"exit": data["solution"][3]})

    assert maze_in(edited("dfs-6x6-1")).steps == 3
    assert maze_in(edited("dfs-6x6-1-hex")).steps == 3


def photo():
    noise = Image.frombytes("RGB", (40, 30), Random(1).randbytes(3600)).resize(
        (400, 300), Image.Resampling.BICUBIC
    )
    return noise.filter(ImageFilter.GaussianBlur(9))


def silhouette():
    ImageDraw.Draw(picture := Image.new("L", (300, 300), 255)).ellipse((20, 20, 280, 280), 0)
    return picture


def lone_mark():
    """Its only dark pixels are the outline of a green mark."""
    picture = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(picture).rectangle((40, 40, 160, 160), "lime", "black", width=8)
    return picture


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (lone_mark(), "no straight rows and columns"),
        (photo(), "looks like a photo"),
        (silhouette(), "--shape"),
        (b"PK\x03\x04\x14\0\x06\0\xff", "spreadsheet's or an office program's own format; save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
        (b"%PDF-1.4\n\xe2", "a PDF"),
        (b"\0\0\0\x18ftypheic\xff", "a photo"),
        (b'<?xml version="1.0"?><svg/>', "an SVG"),
        (b"\x89PNG\r\n", "not a whole PNG"),
        (b'{"rooms": [1]}', "not a whole maze"),
        (b'{"a": [1,', "not whole"),
        (b"[1, 2]", "holds no maze"),
        (b"1,1,1,1\n1,0,12,1\n1,0,0,1\n1,1,1,1", "more than one sign"),
        pytest.param(b"[" * 100_000, "1 to 1000", id="deep"),
        pytest.param((b"#" * 1004 + b"\n#" + b" " * 1002 + b"#\n") * 2, "1 to 1000", id="wide tiles"),
        pytest.param((b"]" * 50_000 + b"x\n") * 100, "1 to 1000", id="brackets"),
        pytest.param(b"1," * 3_000_000, "1 to 1000", id="wide sheet"),
        pytest.param(json.dumps([[0]] * 3000).encode(), "1 to 1000", id="tall array"),
        pytest.param(
            b"+" + b"-+" * 1001 + b"\n|" + b" |" * 1001 + b"\n+" + b"-+" * 1001, "1 to 1000", id="wide posts"
        ),
    ],
)
def test_what_is_no_maze_is_called_what_it_is(source, words):
    if not isinstance(source, bytes):
        source.save(file := io.BytesIO(), "JPEG")
        source = file.getvalue()
    with pytest.raises(Mistake, match=words):
        maze_in(source)


def damaged(dice):
    """A small maze in any form, with a few bytes or letters changed."""
    rows = maze_text(
        make(Recipe("prim", dice.randint(2, 5), dice.randint(1, 4), dice.randrange(99)))[1]
    ).split("\n")[:-1]
    write = dice.choice(
        [*(forms.OF_TILES | forms.UNMARKED_TILES | forms.OF_ROOMS | forms.UNMARKED_ROOMS).values()]
    )
    source = write(rows)
    parts = [*source]
    spare = [*parts, *"\n\n\t ,;[]{}\"'SE|+_-─┼ß\x0c\x85０"] if isinstance(source, str) else range(256)
    for _ in range(dice.randint(1, 5)):
        at = dice.randrange(len(parts) + 1)
        parts[at : at + dice.choice([0, 1, 1, 1, 8, 200])] = dice.choices(spare, k=dice.choice([0, 1, 1, 3]))
    return "".join(parts) if isinstance(source, str) else bytes(parts)


@pytest.mark.sweep
def test_any_damaged_file_gives_a_sound_maze_or_a_refusal():
    """FUZZ_FILES=1000000 runs the long version."""
    dice, accepted = Random(int(os.environ.get("FUZZ_SEED", 1))), 0
    for _ in range(int(os.environ.get("FUZZ_FILES", 4000))):
        source, choices = (
            damaged(dice),
            Choices(dice.choice([None, None, "tiles", "rooms"]), dice.random() < 0.1),
        )
        try:
            maze = parse_drawing(source, choices).drawn
        except InputError:
            continue
        accepted += 1
        assert maze.steps > 0
        for room in maze.grid.rooms():
            assert all(
                maze.grid.inside[near] and room in maze.neighbours(near) for near in maze.neighbours(room)
            )
    assert accepted > 400
