"""The parts of a YAML document, with their values left as text and their lines kept."""

from collections.abc import Iterator
from dataclasses import dataclass, field

MAX_NODES = 100_000  # in one file


@dataclass(eq=False)
class Node:
    """A part of a document. An alias is the very same object as the node that it refers to."""

    line: int
    children: list["Node"] = field(default_factory=list)
    aliased: bool = False  # whether some alias refers to this node


@dataclass(eq=False)
class Text(Node):
    """A single value, which YAML calls a scalar."""

    value: str = ""
    style: str = ""  # `|`, `>`, a quotation mark, or nothing
    spans_lines: bool = False
    comment: str = ""  # what YAML dropped as a comment directly after the value


class Items(Node):
    """A list, whose children are its items."""


class Keys(Node):
    """A mapping, whose children are its keys and their values in turn."""

    def pairs(self) -> Iterator[tuple[Node, Node]]:
        """Yield each key with its value."""
        return zip(self.children[::2], self.children[1::2], strict=True)
