"""From a node to a value, catching what YAML would quietly cut short or fold up."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from game.errors import InputError, printable, quoted
from game.files.source import Mistake
from game.files.tiers.nodes import Items, Node, Text
from game.files.tiers.quantities import NOTHING
from game.maze.spelling import parse_size, tidy

MAX_LETTERS = 1000
Value = TypeVar("Value")

_AS_BLOCK = "write `|` after the colon, and the rows below it, all indented equally"


@dataclass(frozen=True)
class Rows:
    """A shape or a map that stands in the tier's file."""

    text: str
    line: int  # of the first row


@dataclass(frozen=True)
class FileName:
    name: str


def from_text(parse: Callable[[str], Value]) -> Callable[[Node], Value]:
    return lambda node: parse(_text(node))


def read_name(node: Node) -> str:
    if isinstance(node, Text) and not node.style and re.match(r"#[^\s#]", node.comment):
        raise InputError(
            f"YAML takes {quoted(node.comment)} for a comment; put the whole name in quotes, "
            "or a space after the `#` of a comment"
        )
    return printable(unicodedata.normalize("NFC", re.sub(r"[\t\r\n]+", " ", _text(node))))


def read_size(node: Node) -> tuple[int, int]:
    if not isinstance(node, Items):
        return parse_size(_text(node))
    if len(node.items) != 2:
        raise InputError("a size is two numbers; write the width and height in rooms, like [26, 16]")
    return parse_size("x".join(map(_text, node.items)))


def read_drawing(node: Node) -> Rows | FileName | None:
    """The value of `shape` or `map`: a block of rows, a list of rows, or a file's name."""
    if isinstance(node, Items) and node.items:
        return Rows("\n".join(_listed_rows(node)), node.items[0].line)
    if not isinstance(node, Text):
        raise InputError(f"this is neither a drawing nor a file's name; {_AS_BLOCK}")
    if node.style == "|" and node.value.strip():
        if re.fullmatch("[#.SEG ]{2,}", node.comment):
            raise Mistake(
                "this row is indented less than the first, so YAML takes it for a comment; indent all rows "
                "equally, and start them with `.` where the shape is narrower",
                node.line + 1 + node.value.count("\n"),
            )
        return Rows(node.value, node.line + 1)
    if node.style == '"' and "\n" in node.value:
        return Rows(node.value, node.line)
    if node.spans_lines or re.fullmatch(r"[-#.|+o\s]*", node.value):
        raise InputError(
            f"the rows are missing, or YAML ran them together or took them for comments; {_AS_BLOCK}"
        )
    name = _text(node)
    return None if tidy(name) in (*NOTHING, "rectangle") else FileName(name)


def _listed_rows(node: Items) -> list[str]:
    rows, letters = [], 0
    for item in node.items:
        if not isinstance(item, Text) or not item.value or (item.comment and not item.style):
            raise Mistake("YAML does not read this row whole; put each row in quotes", item.line)
        rows.append(item.value)
        # Aliases could repeat a row until it fills the memory.
        if (letters := letters + len(item.value)) > 2 * MAX_LETTERS**2:
            raise InputError("the drawing is too large to stand here; put it in a file of its own")
    return rows


def _text(node: Node) -> str:
    if not isinstance(node, Text):
        raise InputError("this takes a single value, not a list or keys; write it after the colon")
    if len(node.value) > MAX_LETTERS:
        raise InputError(f"this value is longer than {MAX_LETTERS:,} letters; shorten it")
    if not node.value.strip():
        raise InputError("the value is missing; write one after the colon, or remove the line")
    return node.value.strip()
