"""Values that depend on how YAML holds them: names, pairs of numbers, drawings and palettes."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from game.errors import InputError, did_you_mean, printable, quoted
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.tiers.text_values import NOTHING
from game.files.user_input import Mistake
from game.look.level_palettes import ROLES, palette_named, palette_of_roles
from game.maze.codes import parse_size, tidy
from game.words import N_, _

MAX_LETTERS = 1000
MAX_LETTERS_IN_ROWS = 2_000_000

_AS_BLOCK = N_("write `|` after the colon, and the rows below it, all indented equally")


class Art(NamedTuple):
    """A shape or a map: its rows and the line of the first, or else a file's name and no line."""

    text: str
    line: int | None = None


def text_of(node: Node) -> str:
    """Return the text of a single value, and refuse a list, a mapping or an empty value."""
    if not isinstance(node, Text):
        raise InputError(_("this takes a single value, not a list or keys; write it after the colon"))
    if len(node.value) > MAX_LETTERS:
        raise InputError(
            _("this value is longer than {max_letters:,} letters; shorten it", max_letters=MAX_LETTERS)
        )
    text = node.value.strip()
    if not text:
        raise InputError(_("the value is missing; write one after the colon, or remove the line"))
    return text


def read_name(node: Node) -> str:
    """Return a name on one line. YAML would cut `Room #3` short, so that is refused."""
    if isinstance(node, Text) and not node.style and re.match(r"#[^\s#]", node.comment):
        message = _(
            "YAML takes {comment} for a comment; put the whole name in quotes, or a space after "
            "the `#` of a comment",
            comment=quoted(node.comment),
        )
        raise InputError(message)
    one_line = re.sub(r"[\t\r\n]+", " ", text_of(node))
    return printable(unicodedata.normalize("NFC", one_line))


def read_size(node: Node) -> tuple[int, int]:
    """Read `26x16` or `[26, 16]`."""
    if isinstance(node, Items) and len(node.children) != 2:
        raise InputError(_("a size is two numbers; write the width and height in rooms, like [26, 16]"))
    return parse_size(_joined_text(node, "x"))


def read_end(parse: Callable[[str], str], node: Node) -> str:
    """Read an entrance or an exit, which may be written as `[3, 7]`."""
    return parse(_joined_text(node, ","))


def _joined_text(node: Node, separator: str) -> str:
    if isinstance(node, Items):
        return separator.join(text_of(item) for item in node.children)
    return text_of(node)


def read_art(node: Node) -> Art | None:
    """Read a block of rows, a list of rows or a file's name, and refuse rows that YAML has damaged."""
    if isinstance(node, Items) and node.children:
        return _art_of_list(node)
    if not isinstance(node, Text):
        raise InputError(_("this is neither a drawing nor a file's name; {as_block}", as_block=_(_AS_BLOCK)))
    if node.style == "|" and node.value.strip():
        return _art_of_block(node)
    if node.style == '"' and "\n" in node.value:
        return Art(node.value, node.line)
    if node.spans_lines or re.fullmatch(r"[-#.|+o\s]*", node.value):
        message = _(
            "the rows are missing, or YAML ran them together or dropped them; {as_block}",
            as_block=_(_AS_BLOCK),
        )
        raise InputError(message)
    file_name = text_of(node)
    if tidy(file_name) in (*NOTHING, "rectangle"):
        return None
    return Art(file_name)


def _art_of_list(node: Items) -> Art:
    rows = []
    for item in node.children:
        if not isinstance(item, Text) or not item.value or (item.comment and not item.style):
            raise Mistake(_("YAML does not read this row whole; put each row in quotes"), item.line)
        rows.append(item.value)
    # Aliases could repeat a row until it fills the memory.
    if sum(len(row) for row in rows) > MAX_LETTERS_IN_ROWS:
        raise InputError(_("the drawing is too large to stand here; put it in a file of its own"))
    return Art("\n".join(rows), node.children[0].line)


def _art_of_block(node: Text) -> Art:
    first_line = node.line + 1
    if re.fullmatch("[#.SEG ]{2,}", node.comment):
        message = _(
            "this row is indented less than the first, so YAML takes it for a comment; indent all"
            " rows equally, and start them with `.` where the shape is narrower"
        )
        raise Mistake(message, first_line + node.value.count("\n"))
    return Art(node.value, first_line)


def read_palette(node: Node) -> str:
    """Read a palette's name, or its colours by role."""
    if not isinstance(node, Keys):
        return palette_named(tidy(text_of(node)))
    colours = {}
    for key, value in node.pairs():
        role = tidy(text_of(key))
        if role not in ROLES:
            cure = did_you_mean(role, ROLES, _("the roles are {roles}", roles=", ".join(ROLES)))
            raise Mistake(_("{role} is not a role; {cure}", role=quoted(role), cure=cure), key.line)
        colours[role] = _read_colour(value, key.line)
    return palette_of_roles(colours)


def _read_colour(node: Node, line: int) -> int:
    """Read `#RRGGBB` or `#RGB`, with or without the `#`."""
    if isinstance(node, Text) and not node.value and node.comment:
        # YAML takes a colour without quotes for a comment.
        text = node.comment.split()[0]
    else:
        text = text_of(node)
    match = re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", tidy(text))
    if not match:
        raise Mistake(_('{text} is not a colour; write it like "#1a2040"', text=quoted(text)), line)
    digits = match[1]
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return int(digits, 16)
