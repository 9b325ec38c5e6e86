"""Writers of the forms that people keep mazes in. Each takes rows of `#`, space, `S` and `E`."""

import io
import json
from unicodedata import lookup

from PIL import Image, ImageDraw


def signs(wall="#", floor=" ", start="S", end="E", between="", around="{}"):
    meanings = dict(zip("# SE", (wall, floor, start, end), strict=True))
    return lambda rows: "\n".join(around.format(between.join(map(meanings.get, row))) for row in rows)


def array(*values):
    meanings = dict(zip("# SE", values, strict=True))
    return lambda rows: json.dumps([[meanings[tile] for tile in row] for row in rows])


def benchmark(rows):
    body = signs("@", ".", ".", ".")(rows).replace("@@@", "@T@")
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n{body}\n"


def with_headings(rows):
    head = ",".join(["", *map(str, range(len(rows[0])))])
    return "\n".join(
        [head, *(f"{y},{row}" for y, row in enumerate(signs("1", "0", "2", "3", ",")(rows).split()))]
    )


def posts(post="+", width=2, height=1, level="-", upright="|"):
    def write(rows):
        lines = []
        for y, row in enumerate(rows):
            if y % 2 == 0:
                lines.append(
                    "".join(
                        (level if tile == "#" else " ") * width if x % 2 else post
                        for x, tile in enumerate(row)
                    )
                )
            else:
                line = "".join(
                    tile.center(width) if x % 2 else tile.replace("#", upright) for x, tile in enumerate(row)
                )
                lines += [line, *[line.replace("S", " ").replace("E", " ")] * (height - 1)]
        return "\n".join(lines)

    return write


def _junction(rows, x, y):
    def is_wall(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    down = ["", "UP", "DOWN", "VERTICAL"][is_wall(x, y - 1) + 2 * is_wall(x, y + 1)]
    across = ["", "LEFT", "RIGHT", "HORIZONTAL"][is_wall(x - 1, y) + 2 * is_wall(x + 1, y)]
    return (
        lookup(f"BOX DRAWINGS LIGHT {' AND '.join(filter(None, (down, across)))}") if down or across else " "
    )


def boxes(width, has_room_rows):
    def write(rows):
        def sign(x, y):
            if x % 2 == y % 2 == 0:
                return _junction(rows, x, y)
            return (
                rows[y][x].center(width).replace("#".center(width), "─" * width)[:width]
                if x % 2
                else rows[y][x].replace("#", "│")
            )

        return "\n".join(
            "".join(sign(x, y) for x in range(len(rows[0]))) for y in range(0, len(rows), 2 - has_room_rows)
        )

    return write


def underscores(width=1, joint=" "):
    def write(rows):
        def line(y):
            floors = ["_" * width if tile == "#" else " " * width for tile in rows[y + 1][1::2]]
            sides = ["|" if y > 0 and tile == "#" else joint for tile in rows[max(y, 0)][::2]]
            return "".join(side + floor for side, floor in zip(sides, [*floors, ""], strict=True))

        return "\n".join(map(line, range(-1, len(rows) - 1, 2)))

    return write


def picture(wall=1, room=1, margin=0, scale=1, kind="PNG"):
    """Walls and rooms take turns in their widths."""

    def write(rows):
        def at(index):
            return margin + index // 2 * (wall + room) + index % 2 * wall

        image = Image.new("RGB", (at(len(rows[0])) + margin, at(len(rows)) + margin), "white")
        colours = {"#": "black", "S": (0, 200, 0), "E": (220, 0, 0)}
        for y, row in enumerate(rows):
            for x, tile in enumerate(row):
                if tile in colours:
                    ImageDraw.Draw(image).rectangle(
                        (at(x), at(y), at(x + 1) - 1, at(y + 1) - 1), colours[tile]
                    )
        image = image.resize(
            (round(image.width * scale), round(image.height * scale)), Image.Resampling.BILINEAR
        )
        image.save(file := io.BytesIO(), kind)
        return file.getvalue()

    return write


# Those that can hold any table, with its marks.
OF_TILES = {
    "plain": signs(),
    "dots": signs(floor="."),
    "s to g": signs(floor=".", start="s", end="g"),
    "s to f": signs("X", " ", "S", "F"),
    "a to b": signs("█", " ", "A", "B"),
    "stars": signs("*"),
    "one dot": signs("%", " ", "P", "."),
    "digits": signs("1", "0", "2", "3"),
    "spaced": signs("#", ".", between=" "),
    "spaced digits": signs("1", "0", "S", "E", " "),
    "doubled": signs("██", "  ", "S ", "EE"),
    "emoji": signs("⬛️", "⬜", "🟩", "🟥"),
    "emoji and spaces": signs("🧱", "  ", "🐭", "🧀"),
    "w and c": signs("w", "c", "s", "e"),
    "commas": signs("X", "O", "A", "B", ","),
    "semicolons": signs("1", "0", "S", "E", ";"),
    "tabs and blanks": signs("x", "", "S", "E", "\t"),
    "quoted words": signs('"wall"', '"path"', '"Start"', '"End"', ", "),
    "headings": with_headings,
    "list of lists": signs("1", "0", "'S'", "'E'", ", ", "    [{}],"),
    "list of strings": signs(around='    "{}",'),
    "numpy": signs(*(f"{digit:.3e}" for digit in (1, 0, 2, 3)), " "),
    "one line": lambda rows: f"# a maze\nmaze = {array(1, 0, 2, 3)(rows)[:-1]},]",
    "json": array(1, 0, "S", "E"),
    "json strings": lambda rows: json.dumps({"name": "Mine", "grid": rows}, indent=2),
    "squares": picture(),
    "large squares": picture(9, 9, 20),
    "scaled squares": picture(8, 8, 5, 1.37, "JPEG"),
}
UNMARKED_TILES = {
    "ones": signs("1", "0", "0", "0", ";"),
    "zeros": signs("0", "1", "1", "1", ","),
    "white on black": signs("⬜", "⬛", "⬛", "⬛"),
    "booleans": array(True, False, False, False),
    "benchmark": benchmark,
}
# Those in which a wall is thinner than a room.
OF_ROOMS = {
    "plus": posts(),
    "narrow": posts(width=1),
    "micromouse": posts("o", 3),
    "tall": posts(width=4, height=2),
    "boxes": boxes(3, True),
    "narrow boxes": boxes(1, True),
    "ruled": picture(2, 14, 30),
    "scaled ruled": picture(3, 12, 0, 1.7),
}
UNMARKED_ROOMS = {
    "underscores": underscores(),
    "joined underscores": underscores(1, "_"),
    "wide underscores": underscores(2, "."),
    "flat boxes": boxes(1, False),
    "tight boxes": boxes(0, False),
}
