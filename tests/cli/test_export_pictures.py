"""Pictures and pages are read back into maze text, and compared with the drawing that they were made from."""

import json
import re
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence
from pypdf import PdfReader

from game.cli import main
from game.files.exporting import frames, gif, png
from game.files.exporting.film import film
from game.files.exporting.pages import PAPERS, Entry, sheet
from game.files.exporting.picture import picture
from game.files.exporting.plan import PrintStyle
from game.files.exporting.writing import CarvedLevel, Request, write
from game.look.colours import GATE, GEM, KEY_COLOURS, PICK, PORTAL, STANDARD, as_bytes
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.build import build, make
from game.maze.generate.recipe import Recipe
from game.maze.log import acts
from game.maze.log.log import Log
from game.maze.solvers import SOLVERS
from game.maze.things.door import Door
from game.maze.work import finish
from game.rules.level import Level
from tests.desktop import count

SVG = "{http://www.w3.org/2000/svg}"
PAPER = (242, 238, 227)
LIME, BLUE, RED = (0, 255, 0), (0, 0, 255), (240, 32, 40)

# A loop, a sealed room, and a corner that is outside the shape.
DRAWING = """\
###########
#S..    ###
# #.### ###
#  ...# # #
#####.#####
#    ....E#
###########
""".splitlines()
WIDTH, HEIGHT = 5, 3
WALLS = (
    {(x, y) for y, row in enumerate(DRAWING) for x, letter in enumerate(row) if letter == "#" and (x + y) % 2}
    - {(9, 0), (10, 1)}
    - {(0, 1), (10, 5)}
)  # outside the shape, and the two openings
ROUTE = {
    (x, y) for y, row in enumerate(DRAWING) for x, letter in enumerate(row) if letter == "." and (x + y) % 2
}
BETWEEN_ROOMS = [(x, y) for y in range(2 * HEIGHT + 1) for x in range(2 * WIDTH + 1) if (x + y) % 2]


@pytest.fixture
def export(tmp_path):
    def run(name, *words):
        assert main(["export", *map(str, words), "-o", str(tmp_path / name)]) == 0
        return tmp_path / name

    return run


@pytest.fixture
def drawing(tmp_path):
    (tmp_path / "Yard.txt").write_text("\n".join(DRAWING))
    return tmp_path / "Yard.txt"


def covered(strokes):
    """The places between two rooms that strokes, measured in rooms, pass through."""
    return {
        (x, y)
        for x0, y0, x1, y1 in strokes
        for x, y in BETWEEN_ROOMS
        if min(x0, x1) <= x / 2 <= max(x0, x1) and min(y0, y1) <= y / 2 <= max(y0, y1)
    }


def pdf_strokes(page, colour):
    """The stroked lines of that colour, in points."""
    strokes, path, pen = [], [], (0, 0, 0)
    for operands, operator in page.get_contents().operations:
        if operator in (b"RG", b"G"):
            pen = tuple(round(255 * float(channel)) for channel in operands * (3 // len(operands)))
        elif operator in (b"m", b"l"):
            path = [*path * (operator == b"l"), [*map(float, operands)]]
        elif operator == b"S" and pen == colour:
            strokes.append(path)
    return strokes


def in_rooms(strokes, walls, width):
    """The lines that lie on the board, which is as wide as its longest walls reach."""
    points = [point for stroke in walls if len(stroke) > 2 for point in stroke]
    left, top = min(x for x, _ in points), max(y for _, y in points)
    room = (max(x for x, _ in points) - left) / width
    placed = [
        [(round((x - left) / room, 1), round((top - y) / room, 1)) for x, y in stroke] for stroke in strokes
    ]
    return [(*a, *b) for stroke in placed for a, b in pairwise(stroke)]


def box_of(image, colour):
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda value: value == 0).getbbox()


def colours(image):
    return {colour for _, colour in image.convert("RGB").getcolors()}


def places_coloured(image, colour, above):
    """Look between the rooms, whose positions follow from the two markers that lie above the key."""
    board = image.crop((0, 0, image.width, above))
    (x0, y0), (x1, y1) = (
        ((a + c) / 2, (b + d) / 2) for a, b, c, d in (box_of(board, LIME), box_of(board, BLUE))
    )
    half = (x1 - x0) / 8
    assert (y1 - y0) / 4 == pytest.approx(half, abs=0.5)
    return {
        (x, y)
        for x, y in BETWEEN_ROOMS
        if image.getpixel((x0 + (x - 1) * half, y0 + (y - 1) * half)) == colour
    }


@pytest.mark.parametrize("flags", [[], ["--solution"]])
def test_a_png_shows_the_walls_and_the_route_only_on_request(export, drawing, flags):
    with Image.open(export("maze.png", drawing, *flags)) as image:
        assert image.getpixel((0, 0)) == (255, 255, 255)
        assert places_coloured(image, (0, 0, 0), image.height - 70) == WALLS
        assert places_coloured(image, RED, image.height - 70) == (ROUTE if flags else set())


@pytest.mark.parametrize("flags", [[], ["--solution"]])
def test_an_svg_shows_the_walls_and_the_route_only_on_request(export, drawing, flags):
    root = ElementTree.parse(export("maze.svg", drawing, *flags))

    def strokes(colour):
        paths = "".join(path.get("d") for path in root.iterfind(f".//{SVG}path[@stroke='{colour}']"))
        return [
            map(float, f"{a} {b}".split())
            for stroke in paths.split("M")
            for a, b in pairwise(stroke.split("L"))
        ]

    assert covered(strokes("#000000")) == WALLS
    assert covered(strokes("#f02028")) == (ROUTE if flags else set())
    assert [text.text for text in root.iter(f"{SVG}text")] == ["Yard", "Start", "Finish"]


@pytest.mark.parametrize("flags", [[], ["--solution"]])
def test_a_pdf_shows_the_walls_and_the_route_only_on_request(export, drawing, flags):
    (page,) = PdfReader(export("maze.pdf", drawing, *flags), strict=True).pages
    walls = pdf_strokes(page, (0, 0, 0))
    assert covered(in_rooms(walls, walls, WIDTH)) == WALLS
    assert covered(in_rooms(pdf_strokes(page, RED), walls, WIDTH)) == (ROUTE if flags else set())
    assert "Yard" in page.extract_text()


def test_a_gif_ends_on_the_solved_maze_and_starts_again(export, drawing):
    with Image.open(export("maze.gif", drawing)) as image:
        assert image.info["loop"] == 0
        assert not {LIME, BLUE, RED} & colours(image)
        image.seek(image.n_frames - 1)
        last = image.convert("RGB")
    assert places_coloured(last, RED, last.height) == ROUTE
    passages = {(x, y) for x, y in BETWEEN_ROOMS if DRAWING[y][x] == " "}
    assert places_coloured(last, PAPER, last.height) == passages


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.quick_cases("dfs", "prim", "kruskal", "division")
def test_a_gif_shows_work_in_progress_and_clears_it_away_before_the_markers_appear(export, algorithm):
    with Image.open(export("maze.gif", f"{algorithm}-5x4-1-loops20")) as image:
        carving = []
        for frame in ImageSequence.Iterator(image):
            if LIME in (shown := colours(frame)):
                break
            carving.append(shown)

    def vivid(shown):
        return {colour for colour in shown if max(colour) > 200 and max(colour) - min(colour) > 60}

    assert len(carving) > 10
    assert any(map(vivid, carving))
    assert PAPER in carving[-1]
    assert not vivid(carving[-1])


@pytest.mark.parametrize(
    ("size", "paper", "points"),
    [
        ("9x12", [], (595, 842)),
        ("9x9", ["--paper", "A4"], (595, 842)),
        ("12x9", [], (842, 595)),
        ("9x12", ["--paper", "Letter"], (612, 792)),
        ("12x9", ["--paper", "letter"], (792, 612)),
    ],
)
def test_the_page_is_the_chosen_paper_turned_for_a_wide_maze(export, size, paper, points):
    (page,) = PdfReader(export("maze.pdf", f"prim-{size}-7", *paper), strict=True).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points
    assert f"prim-{size}-7" in page.extract_text()


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [(1, 2), (1, 150), (160, 1), (26, 16), (50, 60)])
def test_nothing_is_drawn_within_a_printers_blind_margin(size, paper):
    page = png.paint(
        sheet(
            Entry(make(Recipe("dfs", *size, 1))[1], "W" * 60), PAPERS[paper], PrintStyle(True, title="W" * 60)
        )
    )
    left, top, right, bottom = ImageChops.invert(page).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 18  # a quarter of an inch


def test_a_booklet_has_a_page_for_each_seed_and_the_solutions_at_the_back(export):
    pages = PdfReader(export("book.pdf", "wilson-8x10-98", "--count", 5), strict=True).pages
    seeds = [re.findall(r"wilson-8x10-(\d+)", page.extract_text()) for page in pages]
    assert seeds == [["98"], ["99"], ["100"], ["101"], ["102"], ["98", "99", "100", "101"], ["102"]]
    assert [bool(pdf_strokes(page, RED)) for page in pages] == [False] * 5 + [True] * 2
    (alone,) = PdfReader(export("one.pdf", "wilson-8x10-102", "--solution")).pages
    assert pdf_strokes(pages[4], (0, 0, 0)) == pdf_strokes(alone, (0, 0, 0))
    small, large = (
        in_rooms(pdf_strokes(page, RED), pdf_strokes(page, (0, 0, 0)), 8) for page in (pages[6], alone)
    )
    assert small == large


def test_solutions_too_fine_to_share_a_page_get_one_each(export):
    pages = PdfReader(export("book.pdf", "dfs-110x150-1", "--count", 2)).pages
    titles = [re.match(r"\w+ \d", page.extract_text())[0] for page in pages]
    assert titles == ["Maze 1", "Maze 2", "Solution 1", "Solution 2"]


def written(tmp_path, name, ending):
    level = Level(Recipe("dfs", 2, 2, 1, outline=b"\1\1\1\0"), name=name)
    with (tmp_path / "maze").open("wb") as file:
        write(file, [CarvedLevel(level, make(level.recipe).maze)], Request(ending))
    return tmp_path / "maze"


@pytest.mark.parametrize(
    "name", ["</text><script>&amp;\"'", r") Tj (\n \051", "Café – Größe", "迷宮 Лабиринт"]
)
def test_a_name_stays_text_in_an_svg(tmp_path, name):
    root = ElementTree.parse(written(tmp_path, name, ".svg"))
    assert root.findtext(f"{SVG}text") == root.findtext(f"{SVG}title") == name


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        *((name, name) for name in (r") Tj (\n \051", "((", "**Café** – Größe {nb}", "Лабиринт", "미로 1")),
        ("Cafe\u0301\n\x1b", "Café \\x1b"),
        ("x" * 500, "x" * 59 + "…"),
        *((name, "Shaped maze, 2 × 2") for name in ("迷宮", "מבוך", None)),
    ],
)
def test_a_name_stays_text_in_a_pdf_or_gives_way_to_a_description(tmp_path, name, printed):
    reader = PdfReader(written(tmp_path, name, ".pdf"), strict=True)
    assert reader.pages[0].extract_text().splitlines()[-1] == printed


def test_a_long_code_widens_a_small_picture_instead_of_running_into_the_key():
    code = f"aldous-broder-1x2-{'8' * 40}-loops100"
    image = png.paint(picture(make(Recipe("dfs", 1, 2, 1))[1], code, PrintStyle()))
    margin = image.crop((0, image.height - 70, image.width, image.height))
    key_starts = box_of(margin, LIME)[0]
    assert colours(margin.crop((key_starts - 25, 0, key_starts - 5, 70))) == {(255, 255, 255)}
    assert box_of(margin, (0, 0, 0))[0] < key_starts - 500


def test_the_palette_leaves_the_transparent_index_free():
    assert len(gif.palette()) <= gif.UNCHANGED


@pytest.mark.parametrize("width", [80, 400])
def test_walls_are_pure_black_and_white_even_where_rooms_are_few_pixels_wide(export, width):
    with Image.open(export("maze.png", f"dfs-{width}x1-1")) as image:
        across_the_corridor = image.crop((image.width // 2, 0, image.width // 2 + 1, image.height))
    assert colours(across_the_corridor) == {(0, 0, 0), (255, 255, 255)}


@pytest.mark.parametrize("grid", ["hex", "triangle", "round", "weave"])
@pytest.mark.parametrize("ending", ["png", "gif"])
@pytest.mark.quick_cases("png-*", "gif-round")
def test_a_picture_of_any_grid_has_the_route_and_the_walls_of_its_json(export, grid, ending):
    code = f"kruskal-11x9-6-{grid}-to.opposite"
    maze = json.loads(export("maze.json", code).read_text())
    with Image.open(export(f"maze.{ending}", code, "--solution")) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)
        last = image.convert("RGB")
    legend_height = 100 if grid == "weave" else 70  # A weave's legend has a line on bridges.
    board = last.crop((0, 0, last.width, last.height - legend_height * (ending == "png")))
    (x0, y0), (_, y1) = (
        ((a + c) / 2, (b + d) / 2) for a, b, c, d in (box_of(board, LIME), box_of(board, BLUE))
    )
    places = [(room["x"], room["y"]) for room in maze["rooms"]]
    unit = (y1 - y0) / (places[-1][1] - places[0][1])

    def along(a, b, share):
        x, y = (
            start + (end - start) * share - origin
            for start, end, origin in zip(places[a], places[b], places[0], strict=True)
        )
        return last.getpixel((x0 + x * unit, y0 + y * unit))

    single = [
        room for room, place in enumerate(places) if places.count(place) == 1 and 0 < room < len(places) - 1
    ]
    assert [room for room in single if along(room, room, 0) == RED] == sorted(
        set(maze["solution"]) & set(single)
    )
    for a, b in combinations(single, 2):
        if dist(places[a], places[b]) < 1.08:
            is_walled = any(sum(along(a, b, part / 40)) < 200 for part in range(10, 31))
            assert is_walled == (b not in maze["rooms"][a]["ways"].values())


def test_a_round_mazes_rings_are_true_arcs_in_svg_and_pdf(export):
    root = ElementTree.parse(export("maze.svg", "dfs-9x9-1-round"))
    walls = root.find(f".//{SVG}path[@stroke='#000000']").get("d")
    arcs = [[*map(float, arc)] for arc in re.findall(r"A(\S+) \S+ 0 0 \d (\S+) ([^MLA]+)", walls)]
    assert {radius for radius, _, _ in arcs} == {0.5, 1.5, 2.5, 3.5, 4.5}
    assert all(dist(arc[1:], (4.5, 4.5)) == pytest.approx(arc[0], abs=0.002) for arc in arcs)

    page = PdfReader(export("maze.pdf", "dfs-9x9-1-round")).pages[0]
    operations = page.get_contents().operations
    steps = zip(operations, operations[1:], operations[2:], strict=False)
    curves = [
        [*a, *b] for (a, first), (b, then), (_, last) in steps if (first, then, last) == (b"m", b"c", b"S")
    ]
    middles = [
        [float(a + 3 * b + 3 * c + d) / 8 for a, b, c, d in (each[::2], each[1::2])] for each in curves
    ]
    radii = sorted(
        dist(middle, (float(page.mediabox.width) / 2, float(page.mediabox.height) / 2 - 6))
        for middle in middles
    )
    assert [radius * 4.5 / radii[-1] for radius in radii] == pytest.approx(
        sorted(arc[0] for arc in arcs), abs=0.002
    )


@pytest.mark.parametrize("ending", ["png", "gif", "svg", "pdf"])
@pytest.mark.quick_cases("png", "svg", "pdf")
def test_doors_keys_portals_and_gems_are_in_every_picture(export, ending):
    wanted = {as_bytes(colour) for colour in (GEM, PORTAL, *KEY_COLOURS[:2])}

    def shown(code):
        path = export(f"maze.{ending}", code, "--solution")
        if ending == "svg":
            return {tuple(bytes.fromhex(text)) for text in re.findall("#([0-9a-f]{6})", path.read_text())}
        if ending == "pdf":
            operations = PdfReader(path).pages[0].get_contents().operations
            return {tuple(round(255 * part) for part in parts) for parts, name in operations if name == b"rg"}
        with Image.open(path) as image:
            image.seek(getattr(image, "n_frames", 1) - 1)
            return {colour for _, colour in image.convert("RGB").getcolors(1 << 24)}

    assert wanted <= shown("kruskal-14x10-3-doors2-portals1-gems2") and not wanted & shown("kruskal-14x10-3")


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.quick_cases("bfs", "tremaux")
def test_a_gif_shows_a_solver_in_its_own_colours_and_its_path(export, solver):
    film = Image.open(export("maze.gif", "kruskal-9x7-3-loops20", "--solver", solver))
    film.seek(film.n_frames - 1)
    own = {as_bytes(STANDARD.look_of(mark, solver)[0]) for mark in range(acts.SPENT, 32)}
    shown = {colour for _, colour in film.convert("RGB").getcolors()}
    assert own & shown and {(0xF0, 0x20, 0x28), (0, 255, 0), (0, 0, 255)} <= shown


def test_the_palette_of_every_solver_has_space_for_the_colours_of_things():
    assert max(len(gif.palette(solver)) for solver in SOLVERS) <= gif.UNCHANGED


def test_a_gifs_wave_passes_no_door_before_it_has_reached_the_key():
    recipe = Recipe("dfs", 12, 9, 611, doors=2)
    maze = make(recipe).maze
    log = Log(recipe.lay_out())
    finish(build(recipe, log))
    reached_in = {}
    for number, frame in enumerate(film(log, maze, has_head=False, search=None)):
        for room, look in frame.looks.items():
            if look.colour == STANDARD.wave:
                reached_in[room] = number
    for door in maze.things_of(Door):
        assert reached_in[door.key] <= reached_in[door.beyond]


def test_a_gif_fades_its_gates_once_a_lever_is_reached_and_marks_the_digs_of_its_route(export):
    with Image.open(export("maze.gif", "kruskal-7x6-12-digs1-gates2")) as image:
        shown = [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]
    before_the_search = next(frame for frame in shown if LIME in colours(frame))
    gates_and_levers = count(before_the_search, as_bytes(GATE))
    assert 0 < count(shown[-1], as_bytes(GATE)) < gates_and_levers * 0.7
    assert as_bytes(PICK) in colours(shown[-1]) - colours(before_the_search)


@pytest.mark.parametrize(
    ("code", "solver", "remark"),
    [
        ("kruskal-7x6-3-doors1", "bidirectional", "It cannot reckon with doors"),
        ("kruskal-7x6-3-gates2", "tremaux", "It cannot reckon with gates"),
        ("kruskal-3x3-3-digs1", "dfs", "It solved the maze without digging."),
    ],
)
def test_a_gif_says_why_its_solver_failed_or_that_it_did_not_dig(export, monkeypatch, code, solver, remark):
    written = []

    def paint(drawing):
        written.extend(label.text for label in drawing.elements)
        return png.paint(drawing)

    monkeypatch.setattr(frames, "paint", paint)
    export("maze.gif", code, "--solver", solver)
    assert any(line.startswith(remark) for line in written)


def test_a_gif_names_its_solver_only_once_the_maze_is_carved(export):
    def caption_and_whether_carved(*flags):
        with Image.open(export(f"maze{len(flags)}.gif", "prim-20x4-1", *flags)) as image:
            shown = [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]
        width, height = shown[0].size
        footer = (0, height - frames.FOOTER_HEIGHT, width, height)
        return {(frame.crop(footer).tobytes(), LIME in colours(frame)) for frame in shown}

    (of_algorithm,) = {caption for caption, _is_carved in caption_and_whether_carved()}
    with_solver = caption_and_whether_carved("--solver", "bfs")
    assert len(with_solver) == 2
    assert all((caption == of_algorithm) != is_carved for caption, is_carved in with_solver)
