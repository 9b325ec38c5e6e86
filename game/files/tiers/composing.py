"""Turning the bytes of a YAML file into nodes.

PyYAML's own composer recurses without a bound, and its constructors turn `no` into False and `010`
into 8. So only its stream of events is used, which also lets a runaway file be stopped early.
"""

import re
from typing import NamedTuple

import yaml
from yaml.reader import Reader, ReaderError

from game.errors import quoted
from game.files.tiers.nodes import MAX_NODES, Items, Keys, Node, Text
from game.files.tiers.syntax import explain
from game.files.user_input import NOT_UTF8, Mistake
from game.words import _

MAX_DEPTH = 16

# libyaml is twenty times as fast, and its parser does not recurse. Some builds of PyYAML lack it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_END = "\r\n|[\r\n\x85\u2028\u2029]"
_CLOSING_EVENTS = (yaml.ScalarEvent, yaml.AliasEvent, yaml.CollectionEndEvent)
_TEXT_TAG = "tag:yaml.org,2002:str"
_BLOCK_STYLES = ("|", ">")
# A comment may really be the longest row of a drawing. Keeping more would make one long line slow to read.
_LONGEST_COMMENT = 2100


def compose(data: bytes) -> Node | None:
    """Return the file's one document, or None if the file holds nothing."""
    documents = [node for node in _documents(_decode(data)) if not _is_blank(node)]
    if not documents:
        return None
    if len(documents) > 1:
        raise Mistake(_("a second document starts here; give each tier its own file"), documents[1].line)
    return documents[0]


def _is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.value


def _decode(data: bytes) -> str:
    try:
        text = str(Reader(data).buffer)
    except ReaderError as error:
        # A zero byte is the mark of UTF-16 that was saved without a byte order mark.
        if error.encoding != "unicode" or error.character == 0:
            raise Mistake(NOT_UTF8) from None
        message = _(
            "letter {position} of the file is the code {letter}; delete it",
            position=error.position + 1,
            letter=quoted(chr(int(error.character))),
        )
        raise Mistake(message) from None
    # The reader keeps the byte order mark, and ends its buffer with a zero.
    text = text.removeprefix("\ufeff").removesuffix("\0")
    # Text copied from a web page has no-break spaces, which YAML would take for letters.
    return text.replace("\xa0", " ")


def _documents(text: str) -> list[Node]:
    lines = re.split(_LINE_END, text)
    composer = _Composer(lines)
    try:
        for event in yaml.parse(text, _LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        raise explain(error, lines) from None
    except Mistake:
        raise  # A Mistake is a ValueError too, and must not be caught below.
    except (ValueError, OverflowError):
        message = _("a `\\` or `%` escape stands for no letter; put that text in single quotes")
        raise Mistake(message) from None
    return composer.documents


class _OpenNode(NamedTuple):
    """A node whose end has not been read yet."""

    node: Node
    anchor: str | None


class _Composer:
    """Builds nodes from the parser's events, with a stack in place of recursion."""

    def __init__(self, lines: list[str]) -> None:
        self.documents: list[Node] = []
        self._lines = lines
        self._stack: list[_OpenNode] = []
        self._anchors: dict[str, Node] = {}
        self._node_count = 0

    def take(self, event: yaml.Event) -> None:
        """Open a node, close one, or do both for a scalar or an alias."""
        if isinstance(event, yaml.NodeEvent):
            self._open(self._node_of(event), event.anchor)
        if isinstance(event, _CLOSING_EVENTS):
            self._close()

    def _open(self, node: Node, anchor: str | None) -> None:
        self._node_count += 1
        if self._node_count > MAX_NODES:
            message = _("the file has over {max_nodes:,} keys and values; split it up", max_nodes=MAX_NODES)
            raise Mistake(message, node.line)
        if len(self._stack) > MAX_DEPTH:
            message = _("this is nested more than {max_depth} deep; a level is flat", max_depth=MAX_DEPTH)
            raise Mistake(message, node.line)
        siblings = self._stack[-1].node.children if self._stack else self.documents
        siblings.append(node)
        self._stack.append(_OpenNode(node, anchor))

    def _close(self) -> None:
        # An anchor counts only once its node is whole, so that nothing can contain itself.
        node, anchor = self._stack.pop()
        if anchor is not None:
            self._anchors[anchor] = node

    def _node_of(self, event: yaml.NodeEvent) -> Node:
        assert event.start_mark
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._anchored_node(event.anchor, line)
        if getattr(event, "tag", None) not in (None, _TEXT_TAG):
            message = _("`!` starts a YAML tag, which has no use here; remove it, or quote the text")
            raise Mistake(message, line)
        if isinstance(event, yaml.ScalarEvent):
            return self._text_node(event, line)
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(line)
        return Keys(line)

    def _anchored_node(self, anchor: str | None, line: int) -> Node:
        if anchor not in self._anchors:
            message = _(
                "{alias} refers to no finished {anchor} above it; add one, or quote the text",
                alias=quoted(f"*{anchor}"),
                anchor=quoted(f"&{anchor}"),
            )
            raise Mistake(message, line)
        node = self._anchors[anchor]
        node.aliased = True
        return node

    def _text_node(self, event: yaml.ScalarEvent, line: int) -> Text:
        assert event.end_mark
        style = event.style or ""
        end = event.end_mark
        return Text(
            line,
            value=event.value,
            style=style,
            spans_lines=end.line + 1 > line,
            comment=self._comment_at(end.line, end.column, style),
        )

    def _comment_at(self, row: int, column: int, style: str) -> str:
        """Return the comment that directly follows a value which ends there. Both numbers count from 0."""
        if row >= len(self._lines):
            return ""
        # A block ends at the next line that holds something, so blank lines may part it from the comment.
        if style in _BLOCK_STYLES and not self._lines[row - 1].strip():
            return ""
        rest = self._lines[row][column : column + _LONGEST_COMMENT].strip()
        return rest if rest.startswith("#") else ""
