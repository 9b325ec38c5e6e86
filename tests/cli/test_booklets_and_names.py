"""What a parent needs of a print: numbered pages, ends that lie apart, names, solid walls, and Korean."""

import json
import re
from itertools import pairwise
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from game.cli import main
from game.files.exporting.picture import picture
from game.files.exporting.plan import PrintStyle
from game.files.exporting.png import paint
from game.files.importing import read_drawing
from game.files.name_maze import recipe_in_name
from game.look.markers import Group
from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.words import _

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(line, *words):
    assert main(["export", *line.split(), *words]) == 0


def pdf_pages(line):
    export(f"{line} -o a.pdf")
    return PdfReader("a.pdf").pages


def test_a_growing_booklet_moves_only_the_finishes_that_lie_beside_the_start():
    text = " ".join(page.extract_text() for page in pdf_pages("--count 20 --grow --seed 1 --per-page 6"))
    recipes = [parse_code(code) for code in re.findall(r"dfs-\S+", text)[:20]]
    assert [recipe.seed for recipe in recipes] == list(range(1, 21))
    assert [recipe.seed for recipe in recipes if recipe.exit != "edge"] == [4, 7, 8]
    for recipe in recipes:
        maze = make(recipe).maze
        assert dist(maze.grid.centre(maze.entrance), maze.grid.centre(maze.exit)) > 4


@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_a_booklets_pages_are_numbered_and_all_lie_one_way(per_page):
    Path("t.yaml").write_text("seed: 1\nlevels: [{size: 12x4}, {size: 4x9}, {size: 5}, {size: 12x4}]")
    pages = pdf_pages(f"--tier t.yaml --per-page {per_page}")
    assert len({tuple(page.mediabox) for page in pages}) == 1
    last_lines = [page.extract_text().splitlines()[-1].strip() for page in pages]
    assert last_lines == [str(number) for number in range(1, len(pages) + 1)]


@pytest.mark.parametrize("grid", ["square", "hex", "triangle", "weave"])
@pytest.mark.parametrize("name", ["Otto", "민준"])
def test_a_name_maze_runs_from_its_far_left_to_its_far_right_in_one_piece(grid, name):
    export(f"--name {name} --grid {grid} --seed 1 -o a.json")
    maze = json.loads(Path("a.json").read_text())
    rooms = maze["rooms"]
    across = [room["x"] for room in rooms]
    assert across[maze["solution"][0]] < min(across) + 1
    assert across[maze["solution"][-1]] > max(across) - 1
    assert sum(len(room["ways"]) for room in rooms) == 2 * (len(rooms) - 1)


def test_the_letters_of_a_name_stand_apart_with_one_corridor_between_them():
    recipe = recipe_in_name("Oliver", "square")
    rooms_by_column = [sum(recipe.outline[column :: recipe.width]) for column in range(recipe.width)]
    profile = "".join("-" if rooms == 1 else "#" for rooms in rooms_by_column)
    assert re.fullmatch(r"(#+-{3,}){5}#+", profile)


@pytest.mark.parametrize("ending", ["png", "json", "txt"])
def test_a_name_maze_opens_again(ending):
    export("--name Jo --seed 2 -o expected.json")
    export(f"--name Jo --seed 2 -o a.{ending}")
    route = json.loads(Path("expected.json").read_text())["solution"]
    assert make(read_drawing(Path(f"a.{ending}"))).maze.steps == len(route) - 1


def test_a_flag_moves_one_end_of_a_name_maze():
    export("--name Otto --seed 1 --exit centre -o a.json")
    maze = json.loads(Path("a.json").read_text())
    across = [room["x"] for room in maze["rooms"]]
    assert across[maze["solution"][0]] == min(across)
    assert across[maze["solution"][-1]] == pytest.approx(max(across) / 2, abs=4)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--name", ""], "1 to 24 letters"),
        (["--name", "迷"], "no bundled font"),
        (["--name", "Jo", "--grid", "round"], "takes no shape"),
        (["--name", "Jo", "dfs-5x5-1"], "leave out MAZE"),
    ],
)
def test_a_name_that_cannot_be_carved_is_refused(capsys, words, message):
    assert main(["export", *words]) == 2
    assert message in capsys.readouterr().err


def test_a_print_speaks_the_language_that_is_asked_for_and_the_command_does_not():
    puzzle, *_rest = pdf_pages("--size 4 --count 2 --language ko")
    assert "미로 1" in " ".join(puzzle.extract_text().split())
    assert "시작" in puzzle.extract_text()
    assert _("Start") == "Start"


def test_an_svgs_group_of_walls_holds_the_walls_and_nothing_else():
    export("kruskal-9x7-1-to.centre-doors1 --solution --title Cut -o a.svg")
    (walls,) = ElementTree.parse("a.svg").findall(f".//{SVG}g[@id='walls']")
    length = 0
    for path in walls:
        for stroke in path.get("d").split("M")[1:]:
            points = [tuple(map(float, point.split())) for point in stroke.split("L")]
            length += sum(dist(*pair) for pair in pairwise(points))
    # A perfect maze has (width + 1) * (height + 1) walls, and the entrance opens one of them.
    assert length == 10 * 8 - 1


def test_only_the_corridors_of_a_weave_are_white():
    maze = make(parse_code("kruskal-9x7-3-loops60-weave-to.centre")).maze
    drawing = picture(maze, "", PrintStyle())
    board = next(element for element in drawing.elements if isinstance(element, Group))
    image = paint(drawing).convert("L")

    def is_white(x, y):
        return image.getpixel((board.left + x * board.scale, board.top + y * board.scale)) > 200

    assert not any(is_white(x, y) for x in range(10) for y in range(8))
    grid = maze.grid
    for room in grid.rooms():
        for way in grid.sides_of(room):
            if room != maze.entrance:
                is_open = bool(maze.sides[room] & 1 << way)
                assert is_white(*grid.between(room, way, 0.5)) == is_open
