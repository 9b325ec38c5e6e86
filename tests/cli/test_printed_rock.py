"""Solid rock in prints, and the rivals that a maze with hand-placed things refuses."""

import json
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from game.cli import main
from game.files.exporting import png
from game.files.exporting.data import maze_json
from game.files.exporting.drawing import Drawing
from game.files.exporting.plan import plan
from game.files.exporting.rock import has_rock
from game.look.markers import Group
from game.maze.design import Design
from game.maze.editing.corridors import filled
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.work import finish
from tests.designs import drawn, solvable_mazes
from tests.desktop import count

GREY = (190, 190, 190)
ROOM = 40  # pixels
RING = "#######\n#S    #\n# ### #\n# ### #\n# ### #\n#    E#\n#######\n"


def painted(maze):
    across, down = maze.grid.extent
    elements = plan(maze, solution=False, has_rock=True)
    return png.paint(Drawing(across * ROOM, down * ROOM, [Group(0, 0, ROOM, elements)]))


@pytest.mark.parametrize("grid", GRIDS)
def test_rock_is_grey_and_no_room_is(grid):
    maze = replace(next(solvable_mazes(grid, 1)), digs=1)
    assert has_rock(Recipe.of_drawing(maze))
    picture = painted(maze)
    whole = maze.grid.whole()
    for room in whole.rooms():
        places = [whole.centre(room)] + [whole.between(room, way, 0.15) for way in whole.sides_of(room)]
        are_grey = {picture.getpixel((x * ROOM, y * ROOM)) == GREY for x, y in places}
        assert are_grey == {not maze.grid.inside[room]}


def test_no_arrow_leads_in_through_rock():
    design = Design.of(make(Recipe("dfs", 7, 7, 1, digs=1)).maze)
    grid = design.grid
    design = replace(design, entrance=grid.room(3, 3), exit=grid.room(4, 3))
    rock = [grid.room(column, row) for column in range(3) for row in range(7)]
    picture = painted(finish(filled(design, rock).to_maze()))
    assert picture.getpixel((3 * ROOM, 3.5 * ROOM)) == (0, 0, 0)
    assert picture.getpixel((2.4 * ROOM, 3.5 * ROOM)) == GREY


def test_every_format_shades_the_rock_of_a_maze_with_digs_and_says_what_it_is(tmp_path):
    maze = drawn(RING, digs=1)
    (tmp_path / "ring.json").write_text(maze_json(maze, Recipe.of_drawing(maze)))
    for ending in ("png", "svg", "pdf"):
        assert main(["export", str(tmp_path / "ring.json"), "-o", str(tmp_path / f"ring.{ending}")]) == 0
    assert count(Image.open(tmp_path / "ring.png").convert("RGB"), GREY) > 40 * 40
    assert (tmp_path / "ring.svg").read_text().count("#bebebe") == 2  # the rock and the legend
    assert "Grey is solid rock" in PdfReader(tmp_path / "ring.pdf").pages[0].extract_text()


def test_a_shaped_maze_and_a_bare_drawing_are_not_shaded(tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    shaped = ["--shape-text", "O", "--grid", "hex", "--digs", "1", "--seed", "1"]
    for source in (shaped, [str(tmp_path / "ring.txt")]):
        assert main(["export", *source, "-o", str(tmp_path / "maze.svg")]) == 0
        assert "#bebebe" not in (tmp_path / "maze.svg").read_text()


def test_a_rival_that_cannot_handle_a_hand_placed_gate_is_refused_with_the_reason(tmp_path, capsys):
    path = tmp_path / "edited.json"
    assert main(["export", "prim-9x7-5", "-o", str(path)]) == 0
    data = json.loads(path.read_text())
    data["gates"] = [data["solution"][2:4]]
    path.write_text(json.dumps(data))
    assert main(["race", str(path), "--rivals", "tremaux"]) != 0
    assert "tremaux cannot run this race. It cannot reckon with gates" in capsys.readouterr().err
