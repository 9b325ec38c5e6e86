"""A YAML document with its values left as text and its lines kept. An alias is the very same node.

PyYAML's own composer recurses without a bound, and its constructors turn `no` into False and `010`
into 8. So only its stream of events is used, which also lets a runaway file be stopped early.
"""

import re
from dataclasses import dataclass, field

import yaml
from yaml.reader import Reader, ReaderError

from game.errors import quoted
from game.files.tiers.syntax import explain
from game.files.user_input import NOT_UTF8, Mistake
from game.words import _

MAX_DEPTH = 16
MAX_NODES = 100_000

# libyaml is twenty times as fast, and its parser does not recurse. Some builds of PyYAML lack it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(eq=False)
class Node:
    line: int
    children: list["Node"]  # of a list its items, and of a set of keys each key and value in turn
    aliased: bool = field(default=False, kw_only=True)


@dataclass(eq=False)
class Text(Node):
    value: str
    style: str  # `|`, `>`, a quotation mark, or nothing
    spans_lines: bool
    comment: str  # what YAML dropped as a comment directly after it


class Items(Node):
    pass


class Keys(Node):
    pass


def compose(data: bytes) -> Node | None:
    """The file's one document, or None if it holds nothing."""
    text = _decode(data)
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
    documents = Items(1, [])
    unfinished: list[tuple[Node, str | None]] = [(documents, None)]  # each with its anchor
    anchors: dict[str | None, Node] = {}
    count = 0
    try:
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.NodeEvent):
                node, count = _node(event, lines, anchors), count + 1
                if count > MAX_NODES:
                    raise Mistake(
                        _(
                            "the file has over {max_nodes:,} keys and values; split it up",
                            max_nodes=MAX_NODES,
                        ),
                        node.line,
                    )
                if len(unfinished) > MAX_DEPTH + 1:
                    raise Mistake(
                        _("this is nested more than {max_depth} deep; a level is flat", max_depth=MAX_DEPTH),
                        node.line,
                    )
                unfinished[-1][0].children.append(node)
                unfinished.append((node, event.anchor))
            if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent | yaml.CollectionEndEvent):
                # Named only now that it is whole, so that nothing can contain itself.
                node, anchor = unfinished.pop()
                anchors[anchor] = node
    except yaml.MarkedYAMLError as error:
        raise explain(error, lines) from None
    except Mistake:
        raise
    except (ValueError, OverflowError):
        raise Mistake(
            _("a `\\` or `%` escape stands for no letter; put that text in single quotes")
        ) from None
    filled = [node for node in documents.children if not isinstance(node, Text) or node.value]
    if filled[1:]:
        raise Mistake(_("a second document starts here; give each tier its own file"), filled[1].line)
    return next(iter(filled), None)


def _decode(data: bytes) -> str:
    try:
        text = str(Reader(data).buffer)
    except ReaderError as error:
        if error.encoding != "unicode" or error.character == 0:
            raise Mistake(NOT_UTF8) from None
        letter = quoted(chr(int(error.character)))
        raise Mistake(
            _(
                "letter {position} of the file is the code {letter}; delete it",
                position=error.position + 1,
                letter=letter,
            )
        ) from None
    # Text copied from a web page has no-break spaces, which YAML would take for letters.
    return text.removeprefix("\ufeff").removesuffix("\0").replace("\xa0", " ")


def _node(event: yaml.NodeEvent, lines: list[str], anchors: dict[str | None, Node]) -> Node:
    assert event.start_mark and event.end_mark
    line = event.start_mark.line + 1
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            alias, anchor = quoted(f"*{event.anchor}"), quoted(f"&{event.anchor}")
            raise Mistake(
                _(
                    "{alias} refers to no finished {anchor} above it; add one, or quote the text",
                    alias=alias,
                    anchor=anchor,
                ),
                line,
            )
        anchors[event.anchor].aliased = True
        return anchors[event.anchor]
    if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
        raise Mistake(_("`!` starts a YAML tag, which has no use here; remove it, or quote the text"), line)
    if not isinstance(event, yaml.ScalarEvent):
        return Items(line, []) if isinstance(event, yaml.SequenceStartEvent) else Keys(line, [])
    last, column = event.end_mark.line, event.end_mark.column
    # A block ends at the start of the next line that holds something.
    touches = last < len(lines) and (event.style not in ("|", ">") or lines[last - 1].strip())
    after = lines[last][column : column + 2100].strip() if touches else ""
    return Text(line, [], event.value, event.style or "", last >= line, after if after[:1] == "#" else "")
