"""What one row of the table of level options says. The table itself is in `options`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.files.tiers.node_values import text_of
from game.files.tiers.nodes import Node, Text
from game.maze.codes import tidy
from game.maze.generate.recipe import Recipe
from game.rules.level import Level, Rules

# The commands that take a flag.
MAZE_COMMANDS = ("play", "race", "watch", "edit", "export", "stats")
RULE_COMMANDS = ("play", "race", "edit")

# The commands whose JSON has an option's field.
CHECK = ("check",)
CHECK_AND_STATS = ("check", "stats")

ANY_SINGLE_VALUE = ("string", "number", "boolean", "null")

Home = type[Recipe] | type[Rules] | type[Level]


class Flag(NamedTuple):
    """An option on the command line. It is spelt like the key, with hyphens."""

    metavar: str | None  # None makes it a switch, which takes no value
    help: str
    commands: tuple[str, ...] = MAZE_COMMANDS
    type: Callable[[str], object] = str  # what argparse turns the value into
    help_by_command: Mapping[str, str] = {}  # for commands in which the flag means something more


class CustomRow(NamedTuple):
    """An option's row among the twists of the Custom screen."""

    choices: Sequence[Any]  # in rising order, unless None is one of them, in which case they go round
    note: str


class SchemaEntry(NamedTuple):
    """What a text editor is told about an option."""

    description: str
    examples: Sequence[object]
    types: tuple[str, ...] = ANY_SINGLE_VALUE


@dataclass(frozen=True, eq=False)
class Option:
    """Something that a level can set."""

    key: str
    # The dataclass whose field of the same name holds the value and gives the default. `size` and
    # `shape_text` fill fields of other names. An option that only says how to read a file has no home.
    home: Home | None
    schema: SchemaEntry

    # A flag of the maze is read by `parse` alone, like a suffix of a code.
    parse: Callable[[str], Any] = str
    value_words: Mapping[str, object] = field(default_factory=dict)  # such as `none`, with their values
    read_node: Callable[[Node], Any] | None = None  # replaces both in a tier, for lists and blocks

    flag: Flag | None = None

    label: str = ""  # if it has one, the level screen shows the option whenever it is not at its default
    in_words: Callable[[Any], str] = str  # how its value is shown there
    custom: CustomRow | None = None

    json_in: tuple[str, ...] = CHECK
    to_json: Callable[[Level], dict[str, Any]] | None = None  # unless it is one field, named like the key

    is_hazard: bool = False  # it may keep a player from the exit, so `check` plays the level through

    @property
    def flag_name(self) -> str:
        return "--" + self.key.replace("_", "-")

    @property
    def is_of_the_maze(self) -> bool:
        """Whether the option decides which maze there is, and not how it is played or presented."""
        return self.home is Recipe or self.home is None

    def read(self, node: Node) -> Any:
        """Return the value that a node of a tier file gives."""
        if self.read_node:
            return self.read_node(node)
        text = text_of(node)
        word = tidy(text)
        if word in self.value_words:
            return self.value_words[word]
        return self.parse(text)

    def read_text(self, text: str) -> Any:
        """Return the value that the text would give in a tier file."""
        return self.read(Text(line=0, value=text))

    def value_in(self, level: Level) -> Any:
        if self.home is Recipe:
            return getattr(level.recipe, self.key)
        if self.home is Rules:
            return getattr(level.rules, self.key)
        return getattr(level, self.key)

    def is_set_in(self, level: Level) -> bool:
        """Tell whether the level's value differs from the default."""
        default = getattr(self.home, self.key)
        return bool(self.value_in(level) != default)
