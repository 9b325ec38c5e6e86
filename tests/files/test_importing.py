"""Drawn mazes, in the game's text and in micromouse text."""

import random

import pytest

from game.errors import InputError
from game.files.exporting.text import maze_text
from game.files.importing import read_drawing
from game.files.shapes import parse_shape
from game.files.user_input import Mistake
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from tests.drawing import maze_in

HOOK = """\
#######
#S    #
##### #
#E    #
#######
"""
MOUSE_HOOK = """\
o---o---o---o
| S         |
o---o---o   o
| G         |
o---o---o---o
"""
HOOK_ROUTE = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]


def route(maze):
    return [maze.grid.place(room) for room in maze.route]


def drawing(*rows):
    return "\n".join(rows)


def as_micromouse(text):
    rows = []
    for y, row in enumerate(text.splitlines()):
        if y % 2:
            cells = [f" {c} " if x % 2 else c.replace("#", "|") for x, c in enumerate(row.replace("E", "G"))]
        else:
            cells = [c.replace("#", "-") * 3 if x % 2 else "o" for x, c in enumerate(row)]
        rows.append("".join(cells))
    return "\n".join(rows)


@pytest.mark.parametrize("clean", [HOOK, MOUSE_HOOK])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.rstrip(),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \t\n"),
        lambda text: "\n \n" + text + "\n\n",
        lambda text: text.replace("\n", "\n\n"),
        lambda text: "    " + text.replace("\n", "\n    "),
        lambda text: text.replace(" ", "\xa0"),
        str.swapcase,
    ],
)
def test_a_drawing_is_the_same_however_it_was_saved(tmp_path, clean, saved):
    (tmp_path / "maze.txt").write_bytes(saved(clean).encode())
    assert route(read_drawing(tmp_path / "maze.txt").drawn) == HOOK_ROUTE


@pytest.mark.parametrize(
    "text",
    [
        MOUSE_HOOK.replace("o", "+"),
        drawing("+--+--+--+", "|S       |", "+--+--+  +", "| E      |", "+--+--+--+"),
        drawing("#######", "#S....#", "#####.#", "#E....#", "#######"),
        drawing("#S#####", "#     #", "##### #", "E     #", "#######"),
        drawing("# #####", "#S    #", "##### #", " E", "#######"),
    ],
)
def test_other_ways_to_draw_the_same_maze_give_the_same_route(text):
    assert route(maze_in(text)) == HOOK_ROUTE


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_what_powershell_redirects_into_a_file_is_read(encoding):
    assert route(maze_in(HOOK.encode(encoding))) == HOOK_ROUTE


def test_without_marks_the_route_runs_from_the_top_left_to_the_furthest_room():
    assert route(maze_in(HOOK.replace("S", " ").replace("E", " "))) == HOOK_ROUTE


def test_of_several_goals_the_nearest_that_can_be_reached_counts():
    maze = maze_in(
        drawing(
            "o---o---o---o---o",
            "| G       G     |",
            "o   o   o---o   o",
            "|       | G | S |",
            "o---o---o---o---o",
        )
    )
    assert route(maze) == [(3, 1), (3, 0), (2, 0)]
    assert maze.grid.room_count == 8


def test_a_filled_room_is_no_room_and_the_entrance_is_the_first_one_left():
    maze = maze_in(drawing("#####", "### #", "### #", "#   #", "#####"))
    assert maze.grid.room_count == 3
    assert route(maze) == [(1, 0), (1, 1), (0, 1)]


def test_an_open_hall_needs_no_posts():
    assert maze_in(drawing("#####", "#S  #", "#   #", "#  E#", "#####")).steps == 2


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (drawing("#####", "#S#E#", "#####"), 2, "no exit can be reached"),
        (drawing("#####", "# # #", "#####"), 2, "no exit can be reached"),
        (drawing("#####", "#E  #", "#####"), 2, "mark another room with `S`"),
        (drawing("###", "#S#", "###"), 1, "two rooms"),
        (HOOK.replace("E", "S"), 4, "second `S`"),
        (HOOK.replace("#E ", "#E\t"), 4, "column 3 has `\\t`"),
        (HOOK.replace("#E ", "#E?"), 4, "column 3 has `?`"),
        (drawing("# # # #", "#     #", "#######"), 1, "column 6 is one of 3 gaps"),
        (MOUSE_HOOK.replace("| G   ", "| G  |"), 4, "column 6 starts a wall that is out of step"),
        (MOUSE_HOOK.replace("| S ", "|GS "), 2, "second mark"),
        ("once upon a time", 1, "is no part of a maze"),
        ("o", 1, "two rooms"),
        pytest.param(drawing("#" * 2003, "#" + " " * 2001 + "#", "#" * 2003), 1, "1 to 1000", id="wide"),
        pytest.param("###\n" * 2003, 2002, "1 to 1000", id="tall"),
        (" \n\n", None, "no drawing"),
    ],
)
def test_a_faulty_drawing_is_refused_with_its_line_and_cause(text, line, words):
    with pytest.raises(Mistake) as refusal:
        maze_in(text)
    assert words in str(refusal.value)
    assert refusal.value.line == line


def test_the_longest_side_is_read():
    assert maze_in(drawing("#" * 2001, "#" + " " * 1999 + "#", "#" * 2001)).steps == 999
    assert maze_in("###\n" + "# #\n" * 1999 + "###").steps == 999


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param(f"Größe\n{HOOK}".encode("cp1252"), ": this is not UTF-8", id="cp1252"),
        pytest.param(HOOK.replace("E", "?").encode(), ":4: column 2", id="line"),
        pytest.param(b"\n" * (16 * 2**20 + 1), ": the file is larger than the limit of 16 MB", id="large"),
    ],
)
def test_a_refusal_starts_with_the_file(tmp_path, data, words):
    path = tmp_path / "maze.txt"
    path.write_bytes(data)
    with pytest.raises(InputError) as refusal:
        read_drawing(path)
    assert str(refusal.value).startswith(f"{path}{words}")


def test_a_folder_is_no_drawing(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        read_drawing(tmp_path)


@pytest.mark.parametrize("seed", range(60))
def test_exported_text_reads_back_as_the_same_maze(seed):
    dice = random.Random(seed)
    size = dice.randint(1, 14), dice.randint(2, 14)
    _, maze = make(Recipe(dice.choice(list(ALGORITHMS)), *size, seed, loops=dice.choice([0, 30, 100])))
    assert maze_in(maze_text(maze)) == maze
    assert maze_in(maze_text(maze, solution=True)) == maze
    assert maze_in(as_micromouse(maze_text(maze))) == maze


@pytest.mark.parametrize("seed", range(10))
def test_an_exported_shaped_maze_reads_back_with_its_shape(seed):
    outline = parse_shape(".....\n.###.\n##.##\n.###.").outline(10 + seed, 8)
    _, maze = make(Recipe("wilson", 10 + seed, 8, seed, outline=outline))
    assert maze_in(maze_text(maze, solution=True)) == maze


def test_any_damaged_drawing_gives_a_sound_maze_or_a_refusal():
    dice, accepted = random.Random(1), 0
    for _ in range(4000):
        letters = list(dice.choice([HOOK, MOUSE_HOOK]))
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(letters))
            letters[at : at + dice.choice([0, 1, 1, 1, 8])] = dice.choice(["", *"#  .SEGo+-|\n\t\0é\x0c\x85"])
        try:
            maze = maze_in("".join(letters))
        except Mistake:
            continue
        accepted += 1
        assert maze.steps > 0
        for room in maze.grid.rooms():
            assert all(maze.grid.inside[n] and room in maze.neighbours(n) for n in maze.neighbours(room))
    assert accepted > 100
