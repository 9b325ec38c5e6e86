"""From a file's bytes to nodes.

PyYAML's own composer recurses without a bound, and its constructors turn `no` into False and `010`
into 8. So only its stream of events is used, which also lets a runaway file be stopped early.
"""

import re

import yaml
from yaml.reader import Reader, ReaderError

from game.errors import quoted
from game.files.source import NOT_UTF8, Mistake
from game.files.tiers.nodes import Items, Keys, Node, Text
from game.files.tiers.syntax import explain

MAX_DEPTH = 16
MAX_NODES = 100_000

# libyaml is twenty times as fast, and its parser does not recurse. Some builds of PyYAML lack it.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


def compose(data: bytes) -> Node | None:
    """The file's one document, or None if it holds nothing."""
    text = _text(data)
    lines = _LINE_END.split(text)
    try:
        return _Composer(text, lines).document()
    except yaml.MarkedYAMLError as error:
        raise explain(error, lines) from None
    except Mistake:
        raise
    except (ValueError, OverflowError):
        raise Mistake("a `\\` or `%` escape stands for no letter; put that text in single quotes") from None


def _text(data: bytes) -> str:
    try:
        text = str(Reader(data).buffer)
    except ReaderError as error:
        if error.encoding != "unicode" or error.character == 0:
            raise Mistake(NOT_UTF8) from None
        letter = quoted(chr(int(error.character)))
        raise Mistake(f"letter {error.position + 1} of the file is the code {letter}; delete it") from None
    # Text copied from a web page has no-break spaces, which YAML would take for letters.
    return text.removeprefix("\ufeff").removesuffix("\0").replace("\xa0", " ")


class _Composer:
    def __init__(self, text: str, lines: list[str]) -> None:
        self._events = yaml.parse(text, _LOADER)
        self._lines = lines
        self._anchors: dict[str, Node] = {}
        self._node_count = 0

    def document(self) -> Node | None:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if isinstance(node, Text) and not node.value:
                    continue
                if found:
                    raise Mistake("a second document starts here; give each tier its own file", node.line)
                found = node
        return found

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        line = event.start_mark.line + 1
        self._count(line)
        if depth > MAX_DEPTH:
            raise Mistake(f"this is nested more than {MAX_DEPTH} deep; a level is a plain set of keys", line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if (tag := getattr(event, "tag", None)) and tag != "tag:yaml.org,2002:str":
            raise Mistake("`!` starts a YAML tag, which has no use here; remove it, or quote the text", line)

        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(line, children) if is_list else self._keys(line, children)
        # Named only now that it is whole, so that nothing can contain itself.
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            raise Mistake(
                f"{quoted('*' + name)} refers to no finished {quoted('&' + name)} above it; "
                "add that anchor, or quote the text",
                line,
            )
        self._anchors[name].aliased = True
        return self._anchors[name]

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Text:
        assert event.end_mark
        last, column = event.end_mark.line, event.end_mark.column
        # A block ends at the start of the next line that holds something.
        touches = event.style not in ("|", ">") or bool(self._lines[last - 1].strip())
        after = (
            self._lines[last][column : column + 2100].strip() if last < len(self._lines) and touches else ""
        )
        comment = after if after.startswith("#") else ""
        return Text(line, event.value, event.style or "", last + 1 > line, comment)

    def _keys(self, line: int, children: list[Node]) -> Keys:
        keys = Keys(line, [], [])
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise Mistake("a key must be a word; write `key: value`", key.line)
            if key.value != "<<":
                keys.pairs.append((key, value))
                continue
            if keys.merged:
                raise Mistake("`<<` is given twice; write `<<: [*first, *second]`", key.line)
            for source in value.items if isinstance(value, Items) else [value]:
                if not isinstance(source, Keys):
                    raise Mistake("`<<` takes the anchor of a set of keys; write `<<: *name`", key.line)
                self._count(key.line)
                keys.merged.append(source)
        return keys

    def _count(self, line: int) -> None:
        self._node_count += 1
        if self._node_count > MAX_NODES:
            raise Mistake(f"the file has more than {MAX_NODES:,} keys and values; split it up", line)
