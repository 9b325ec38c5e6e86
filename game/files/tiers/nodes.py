"""A YAML document with its values left as text and its lines kept. An alias is the very same node."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    line: int
    aliased: bool = field(default=False, kw_only=True)


@dataclass(eq=False)
class Text(Node):
    value: str
    style: str = ""  # `|`, `>`, a quotation mark, or nothing
    spans_lines: bool = False
    comment: str = ""  # what YAML dropped as a comment directly after it


@dataclass(eq=False)
class Items(Node):
    items: list[Node]


@dataclass(eq=False)
class Keys(Node):
    pairs: list[tuple[Text, Node]]
    merged: list["Keys"]  # by `<<`, the strongest first
