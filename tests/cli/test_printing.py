"""Booklets, openings, walls and names."""

import json
import re
from collections import Counter
from itertools import pairwise
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from game.cli import main
from game.errors import InputError
from game.files.exporting.openings import opened
from game.look.colours import GATE, PICK, as_bytes
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.strokes import points_of
from game.rules.escape import demand_of
from game.rules.level import Rules
from tests.desktop import count

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(line, *words):
    assert main(["export", *line.split(), *words]) == 0


def pages(line, *words):
    export(f"{line} -o a.pdf", *words)
    return [page.extract_text() for page in PdfReader("a.pdf", strict=True).pages]


def codes(text):
    return re.findall(r"[a-z-]+-\d+x\d+-\S+", text)


def pen_strokes(code):
    """Of the walls in its SVG: each as the points that the pen passes without being lifted."""
    export(f"{code} -o a.svg")
    path = ElementTree.parse("a.svg").find(f".//{SVG}path[@stroke='#000000']").get("d")
    return [
        [tuple(map(float, step.split()[-2:])) for step in re.split("[LA]", stroke)]
        for stroke in path.split("M")[1:]
    ]


@pytest.mark.parametrize("grid", GRIDS)
def test_an_end_on_the_rim_is_an_opening_with_an_arrow_and_one_inside_is_not(grid):
    def walls(maze, sides):
        return sum(dist(*pair) for stroke in maze.grid.walls(sides) for pair in pairwise(points_of(stroke)))

    for seed in range(20):
        maze = make(parse_code(f"kruskal-9x8-{seed}-{grid}-to.edge"))[1]
        sides, (way_in, way_out) = opened(maze)
        missing = walls(maze, maze.sides) - walls(maze, sides)
        assert missing == pytest.approx(0.2) if grid == "weave" else 1.1 < missing < 3.5
        for arrow, room, sign in ((way_in, maze.entrance, -1), (way_out, maze.exit, 1)):
            head, centre = arrow.elements[1], maze.grid.centre(room)
            tip = arrow.left + head.left, arrow.top + head.top
            assert sign * (dist(tip, centre) - dist(arrow[:2], centre)) > 0.25
    assert len(opened(make(parse_code(f"kruskal-9x8-1-{grid}-to.centre"))[1])[1]) == 1


@pytest.mark.parametrize("grid", GRIDS)
def test_an_svgs_walls_are_drawn_once_with_as_few_lifts_of_the_pen_as_can_be(grid):
    strokes = pen_strokes(f"wilson-12x10-3-{grid}-to.edge")
    lines = Counter(frozenset(pair) for stroke in strokes for pair in pairwise(stroke))
    assert max(lines.values()) == 1
    # Euler: a pen must start or stop where an odd number of lines meet, and need do so nowhere else.
    meeting = Counter(point for line in lines for point in line)
    closed = sum(stroke[0] == stroke[-1] for stroke in strokes)
    assert len(strokes) - closed == sum(number % 2 for number in meeting.values()) / 2


@pytest.mark.parametrize("percent", [4, 25, 50])
def test_walls_are_as_thick_as_asked(percent):
    export(f"dfs-9x1-1 --wall {percent}% -o a.png")
    with Image.open("a.png") as image:
        column = image.crop((image.width // 2, 0, image.width // 2 + 1, 140))
    assert count(column, (0, 0, 0)) == 2 * round(48 * percent / 100)


@pytest.mark.parametrize(
    ("per_page", "puzzles", "solutions"),
    [(1, [1] * 7, [4, 3]), (2, [2, 2, 2, 1], [7]), (4, [4, 3], [7]), (6, [6, 1], [7])],
)
def test_so_many_share_a_page_and_each_bears_its_code(per_page, puzzles, solutions):
    texts = pages(f"--size 12x12 --seed 5 --count 7 --per-page {per_page}")
    assert [len(codes(text)) for text in texts] == puzzles + solutions
    assert codes(" ".join(texts)) == [f"dfs-12x12-{seed}-to.edge" for seed in range(5, 12)] * 2


@pytest.mark.parametrize("line", ["dfs-9x9-4", "--size 9 --seed 4 --exit furthest"])
def test_a_code_or_a_flag_keeps_its_own_exit_in_a_booklet(line):
    assert codes(pages(f"{line} --count 2")[0]) == ["dfs-9x9-4"]


def test_a_booklet_grows_from_easy_to_hard():
    mazes = [parse_code(code) for text in pages("--size 30x40 --count 6 --grow")[:6] for code in codes(text)]
    assert all(one.room_count < other.room_count for one, other in pairwise(mazes))
    assert [(each.width, each.height) for each in (mazes[0], mazes[-1])] == [(9, 12), (30, 40)]


def has_room(code):
    try:
        make(parse_code(code))
    except InputError:
        return False
    return True


def test_a_booklet_skips_the_seeds_that_have_no_room_and_no_others():
    printed = codes(" ".join(pages("--size 9x9 --portals 2 --seed 1 --count 12")[:12]))
    every = [f"dfs-9x9-{seed}-to.edge-portals2" for seed in range(1, 60)]
    assert printed == [code for code in every if has_room(code)][:12]
    assert printed != every[:12]


def numbered_recipes(line, count):
    export(f"{line} --count {count} -o a.json")
    files = [Path(f"a-{number}.json") for number in range(1, count + 1)]
    return [parse_code(json.loads(file.read_text())["code"]) for file in files]


@pytest.mark.parametrize("flags", ["--gems 20", "--gems 20 --seed 1", "--exit 15,9 --seed 1"])
def test_a_series_grows_only_from_a_size_that_fits(flags):
    recipes = numbered_recipes(f"--grow {flags}", 6)
    assert all(one.room_count < other.room_count for one, other in pairwise(recipes))
    assert (recipes[-1].width, recipes[-1].height) == (26, 16)
    assert all(has_room(recipe.code) for recipe in recipes)


def test_a_series_grows_only_from_a_size_that_can_meet_min_route():
    Path("t.yaml").write_text("levels: [{name: Long, size: 12, seed: 1, min_route: 40}]")
    recipes = numbered_recipes("--levels t.yaml --level Long --grow", 3)
    assert min(make(recipe).maze.steps for recipe in recipes) >= 40
    assert recipes[0].width < recipes[1].width < recipes[2].width == 12


def test_a_series_that_fits_only_at_full_size_stays_at_that_size():
    recipes = numbered_recipes("--size 40x30 --exit 40,30 --seed 7 --grow", 3)
    assert [recipe.code for recipe in recipes] == [f"dfs-40x30-{seed}-to.40.30" for seed in (7, 8, 9)]


def test_a_tier_names_the_level_that_has_no_room_and_keeps_its_seed(capsys):
    assert not has_room("dfs-9x9-1-gems11")
    Path("t.yaml").write_text("size: 9\nseed: 1\nlevels: [{name: Wide}, {name: Tight, gems: 11}]")
    assert main(["export", "--tier", "t.yaml", "-o", "a.pdf"]) == 2
    assert capsys.readouterr().err.startswith("`Tight` (dfs-9x9-1-gems11): this maze has no room for 11 gems")


def test_a_booklet_holds_a_tier_by_its_name_or_its_file(capsys):
    Path("mine.yaml").write_text(
        "name: 뒤뜰\nseed: 3\nlevels: [{name: Lawn, size: 5}, {name: 연못, size: 9x6, grid: hex}]", "utf-8"
    )
    for line in ("--tier mine.yaml", "--levels mine.yaml --tier 뒤뜰"):
        first, second, solutions = pages(line)
        assert ("뒤뜰: 1. Lawn" in first, "연못" in second, codes(solutions)) == (
            True,
            True,
            ["dfs-5x5-3", "dfs-9x6-3-hex"],
        )
    assert main(["export", "--tier", "Esay", "-o", "a.pdf"]) == 2
    assert "did you mean `Easy`" in capsys.readouterr().err


@pytest.mark.parametrize("ending", ["txt", "png", "svg", "gif", "json"])
def test_count_gives_numbered_files_with_consecutive_seeds(ending):
    export(f"prim-3x3-8 --count 2 -o my.maze.{ending}")
    export(f"prim-3x3-9 -o next.{ending}")
    assert sorted(path.stem for path in Path().iterdir()) == ["my.maze-1", "my.maze-2", "next"]
    assert Path(f"my.maze-2.{ending}").read_bytes() == Path(f"next.{ending}").read_bytes()


def test_count_on_standard_output_parts_the_mazes_with_an_empty_line(capsys):
    export("dfs-2x1-1 --count 2")
    assert capsys.readouterr().out == "#####\n#S E#\n#####\n\n#####\n#S E#\n#####\n"


@pytest.mark.parametrize("ending", ["png", "gif"])
def test_hangul_is_drawn_and_not_as_boxes(ending):
    pictures = []
    for title in ("미로", "로미"):
        export(f"dfs-2x1-1 -o a.{ending} --title {title}")
        with Image.open(f"a.{ending}") as image:
            pictures.append(image.convert("RGB").tobytes())
    assert pictures[0] != pictures[1]


def test_a_title_stays_text_in_any_bundled_script():
    title = "똠방 Λαβύρινθος Ёж (1) </b>"
    assert title in " ".join(pages("dfs-3x3-1", "--title", title)[0].split())
    export("dfs-3x3-1 -o a.svg", "--title", title)
    assert ElementTree.parse("a.svg").findtext(f"{SVG}text") == title


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "weave"])
@pytest.mark.parametrize("name", ["MIA", "Zoë & j!", "미로", "."])
def test_a_name_is_carved_in_one_piece(grid, name):
    export(f"--grid {grid} --seed 1 -o a.json", "--shape-text", name)
    rooms = json.loads(Path("a.json").read_text())["rooms"]
    assert sum(len(room["ways"]) for room in rooms) == 2 * (len(rooms) - 1)
    assert all(room["ways"] for room in rooms)


def rooms_of(capsys, *words):
    assert main(["stats", "--json", *words]) == 0
    out, err = capsys.readouterr()
    return json.loads(out)[0]["rooms"], err


def test_a_mask_has_its_own_size_and_x_is_outside(capsys):
    Path("mask.txt").write_text("X.....X\n..XX...\n..xx...\n.......\nX.....X\n")
    assert rooms_of(capsys, "--shape", "mask.txt") == (27, "")
    assert rooms_of(capsys, "--shape", "mask.txt", "--size", "14x10") == (108, "")


def test_a_mask_whose_black_means_outside_is_told_of_and_can_be_inverted(capsys):
    (mask := Image.new("1", (7, 5), 1)).paste(0, (2, 2, 5, 3))
    mask.save("mask.png")
    rooms, warning = rooms_of(capsys, "--shape", "mask.png")
    assert (rooms, "only 9%" in warning, "--invert" in warning) == (3, True, True)
    assert rooms_of(capsys, "--shape", "mask.png", "--invert") == (32, "")
    Path("t.yaml").write_text(
        "size: 7x5\nshape: mask.png\nlevels:\n- {}\n- {invert: Yes}\n- {shape_text: I, size: 2x9}"
    )
    assert main(["check", "t.yaml", "--json"]) == 0
    out, err = capsys.readouterr()
    assert ([level["rooms"] for level in json.loads(out)], err.count("t.yaml:2: the shape is the dark")) == (
        [3, 32, 18],
        1,
    )


def test_a_light_figure_on_a_transparent_ground_is_the_shape_even_with_dark_eyes(capsys):
    (figure := Image.new("RGBA", (10, 10))).paste("pink", (1, 1, 9, 9))
    figure.putpixel((3, 3), (0, 0, 0, 255))
    figure.save("a.png")
    assert rooms_of(capsys, "--shape", "a.png") == (64, "")


LEGEND_WORDS = ("key", "portal", "gate lets", "lever", "bridge", "inner wall", "this mark", "Minotaur")
MIXED_TIER = """\
levels:
  - {name: Cut, size: 9x7, seed: 3, digs: 1}
  - {name: Cuts, size: 9x7, seed: 4, digs: 2}
  - {name: Bull, size: 12x9, seed: 5, loops: 40, minotaur: 4}
  - {name: Plain, size: 9x7, seed: 5}
  - {name: Last, size: 9x7, seed: 6}
"""


def explained(text):
    return [word for word in LEGEND_WORDS if word in text]


def svg_texts(line):
    export(f"{line} -o a.svg")
    return [text.text for text in ElementTree.parse("a.svg").iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--gems 2", []),
        ("--doors 1", ["key"]),
        ("--portals 1", ["portal"]),
        ("--gates 3", ["gate lets", "lever"]),
        ("--grid weave", ["bridge"]),
        ("--digs 2", ["inner wall"]),
        ("--digs 2 --solution", ["inner wall", "this mark"]),
    ],
)
def test_the_legend_has_one_line_for_each_thing_on_the_page_and_no_other(flags, words):
    _code, _start, _finish, *legend = svg_texts(f"kruskal-12x9-3 {flags}")
    assert [explained(line) for line in legend] == [[word] for word in words]


def test_a_sheet_says_how_many_digs_it_allows():
    assert "dig through 3 inner walls" in pages("dfs-9x7-1-digs3")[0]


def test_each_page_of_a_booklet_explains_its_own_mazes():
    Path("tier.yaml").write_text(MIXED_TIER)
    digs, bull, plain, solutions = pages("--tier tier.yaml --per-page 2")
    assert re.search(r"Cut\W+1 dig\n.*Cuts\W+2 digs\n", digs, re.DOTALL)
    assert re.search(r"Bull\W+without the Minotaur\n", bull)
    assert [explained(page) for page in (digs, bull, plain)] == [["inner wall"], ["Minotaur"], []]
    assert explained(solutions) == ["inner wall", "this mark", "Minotaur"]


def test_a_picture_of_a_level_with_the_minotaur_says_that_he_is_left_out():
    Path("tier.yaml").write_text(MIXED_TIER)
    assert "The Minotaur is left out" in svg_texts("--levels tier.yaml --level Bull")[-1]


def test_a_level_that_searches_for_its_seed_is_printed_with_the_maze_that_is_played():
    Path("tier.yaml").write_text(
        "levels: [{name: Bull, size: 9x7, seed: 6, loops: 20, min_route: 5, minotaur: 5}]"
    )
    played = make(Recipe("dfs", 9, 7, 6, loops=20, min_route=5), demand_of(Rules(minotaur=5))).recipe
    assert played.seed > 6
    assert svg_texts("--levels tier.yaml --level Bull")[0] == played.code


@pytest.mark.parametrize("grid", GRIDS)
def test_gates_levers_and_digs_are_drawn_where_the_json_has_them(grid):
    code = f"kruskal-13x12-3-{grid}-digs2-gates3"
    export(f"{code} -o a.json")
    maze = json.loads(Path("a.json").read_text())
    centres = [(room["x"], room["y"]) for room in maze["rooms"]]
    steps = pairwise(maze["solution"])
    digs = [(room, ahead) for room, ahead in steps if ahead not in maze["rooms"][room]["ways"].values()]
    levers = [(room, room) for room in maze["levers"]]

    def assert_drawn(colour, pairs_of_rooms):
        board = ElementTree.parse("a.svg").find(f"{SVG}g")
        markers = board.findall(f"{SVG}g/{SVG}path[@stroke='#{bytes(as_bytes(colour)).hex()}']/..")
        assert len(markers) == len(pairs_of_rooms)
        for marker, rooms in zip(markers, pairs_of_rooms, strict=True):
            x, y, _scale = map(float, re.findall(r"[\d.]+", marker.get("transform")))
            assert all(dist((x, y), centres[room]) < 0.8 for room in rooms)

    export(f"{code} -o a.svg")
    assert_drawn(GATE, maze["gates"] + levers)
    assert_drawn(PICK, [])
    export(f"{code} --solution -o a.svg")
    assert digs
    assert_drawn(PICK, digs)
