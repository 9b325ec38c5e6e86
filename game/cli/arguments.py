"""The command line. Values stay text here, and each command reads them with its own messages."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from game import __version__
from game.errors import InputError, did_you_mean, printable, quoted
from game.files.languages import parse_language

_EXAMPLES = """examples:
  mazecarver                                 the title screen
  mazecarver play prim-26x16-4821            one maze, by its code
  mazecarver watch --algorithm dfs,wilson    two algorithms side by side
  mazecarver export --count 10 -o mazes.pdf  a booklet to print"""


class _Parser(ArgumentParser):
    """Raises InputError where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message)}; see `{self.prog} --help`")


class _Command(NamedTuple):
    handler: str  # `module:function` in this package, which is imported only when the command runs
    summary: str
    add_own_arguments: Callable[[ArgumentParser], None] | None = None
    takes_maze: bool = False


def parse(argv: Sequence[str] | None) -> Namespace:
    """Parse the words after the program's name. None stands for those that the process was started with."""
    words = sys.argv[1:] if argv is None else argv
    try:
        arguments = _build_parser(words).parse_args(words)
    except InputError as error:
        if "COMMAND: invalid choice: " in str(error):
            raise _unknown_command(str(error)) from None
        raise
    if arguments.language is not None:
        arguments.language = parse_language(arguments.language)
    return arguments


def _build_parser(words: Sequence[str]) -> ArgumentParser:
    parser = _Parser(
        prog="mazecarver",
        description="Watch a maze being carved, then run it against the clock.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"mazecarver {__version__}")
    _add_common(parser, default=None)
    parser.set_defaults(handler="windowed:title")

    subparsers = parser.add_subparsers(metavar="COMMAND", title="commands")
    for name, command in _COMMANDS.items():
        sentence = f"{command.summary[0].upper()}{command.summary[1:]}."
        subparser = subparsers.add_parser(
            name, help=command.summary, description=sentence, allow_abbrev=False
        )
        subparser.set_defaults(handler=command.handler)
        _add_common(subparser, default=SUPPRESS)
        # A maze's flags need the table of options, which `--help` and `--version` should not wait for.
        if name in words:
            _add_arguments(subparser, name)
    return parser


def _add_arguments(parser: ArgumentParser, name: str) -> None:
    """Add a command's arguments in the order of its help: the maze's, its own, and those of the rules."""
    command = _COMMANDS[name]
    if command.takes_maze:
        _add_maze(parser, name)
    if command.add_own_arguments:
        command.add_own_arguments(parser)
    if command.takes_maze:
        _add_option_flags(parser, name, of_the_maze=False)


def _unknown_command(argparse_message: str) -> InputError:
    """Turn argparse's `invalid choice: 'word' (choose from …)` into a message that offers a cure."""
    after_cause = argparse_message.split("invalid choice: ")[1]
    word = after_cause.split(" (choose")[0].strip("'\"")
    cure = did_you_mean(word.casefold(), _COMMANDS, f"choose from {', '.join(_COMMANDS)}")
    return InputError(f"{quoted(word)} is not a command; {cure}")


def _add_common(parser: ArgumentParser, default: str | None) -> None:
    """Add the flags that may stand before the command or after it."""
    parser.add_argument(
        "--language", default=default, metavar="CODE", help="of the window and prints: en or ko"
    )
    parser.add_argument(
        "--levels",
        type=Path,
        default=default,
        metavar="PATH",
        help="a tier file or folder to use instead of the shipped tiers",
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _add_maze(parser: ArgumentParser, command: str) -> None:
    """Add MAZE, and the flags that choose a maze or change it."""
    parser.add_argument(
        "maze", nargs="?", metavar="MAZE", help="a code such as prim-26x16-4821, or a file with a drawn maze"
    )
    parser.add_argument(
        "--level", metavar="NAME", help="a level of any tier; the flags below override its values"
    )
    _add_option_flags(parser, command, of_the_maze=True)


def _add_option_flags(parser: ArgumentParser, command: str, of_the_maze: bool) -> None:
    """Add the command's flags from the table of options: either those of the maze, or all the others."""
    from game.files.tiers.options import flag_options  # only now, as it imports every algorithm and grid

    for option in flag_options():
        flag = option.flag
        if flag is None or command not in flag.commands or option.is_of_the_maze != of_the_maze:
            continue
        help_text = flag.help_by_command.get(command, flag.help)
        if flag.metavar is None:
            parser.add_argument(option.flag_name, action="store_true", default=None, help=help_text)
        else:
            parser.add_argument(option.flag_name, type=flag.type, metavar=flag.metavar, help=help_text)


def _add_race(parser: ArgumentParser) -> None:
    parser.add_argument("--players", metavar="N", help="0 to 4 people, on the arrows, WASD, IJKL or gamepads")
    parser.add_argument("--rivals", metavar="S", help="any of dfs,wall-follower,tremaux,random-mouse")
    parser.add_argument("--pace", metavar="P", help="the rivals': easy, even or hard; it is remembered")


def _add_watch(parser: ArgumentParser) -> None:
    parser.add_argument("--solver", metavar="S", help="up to four solvers on one maze: bfs,astar,tremaux")


def _add_export(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="a .txt, .png, .svg, .pdf, .gif or .json file"
    )
    parser.add_argument("--solution", action="store_true", help="draw the shortest route")
    parser.add_argument("--solver", metavar="S", help="the solver that a GIF shows, such as astar")
    parser.add_argument("--name", metavar="WORDS", help="a maze from a name's first letter to its last")
    parser.add_argument("--count", metavar="N", help="a PDF booklet of N mazes, or N numbered files")
    parser.add_argument("--grow", action="store_true", default=None, help="from small mazes up to the size")
    parser.add_argument("--tier", metavar="NAME", help="all the levels of a tier, by its name or its file")
    parser.add_argument("--per-page", metavar="N", help="1, 2, 4 or 6 mazes to a page of a booklet")
    parser.add_argument("--title", metavar="TEXT", help="a heading")
    parser.add_argument("--wall", metavar="PERCENT", help="the walls' thickness: 1 to 50 percent of a room")
    parser.add_argument("--paper", metavar="SIZE", help="a4 (the default) or letter")


def _add_stats(parser: ArgumentParser) -> None:
    parser.add_argument("--solver", metavar="S", help="solve each maze with one solver, several, or all")
    parser.add_argument("--count", metavar="N", help="measure N mazes with consecutive seeds")
    _add_json(parser)


def _add_check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files or folders; the shipped tiers by default"
    )
    _add_json(parser)


def _add_challenge(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="a .mazerun file")
    parser.add_argument("--run", metavar="N", help="the Nth that `records` lists, not the last cleared one")
    parser.add_argument("--initials", metavar="ABC", help="up to three letters; in place of your own")


def _add_new_tier(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="what to call it")


_COMMANDS = {
    "play": _Command("windowed:play", "carve one maze and play it", takes_maze=True),
    "race": _Command("windowed:race", "race friends and solvers on one screen", _add_race, takes_maze=True),
    "watch": _Command("windowed:watch", "watch mazes being carved and solved", _add_watch, takes_maze=True),
    "edit": _Command("edit:edit", "design a level, from solid rock or from any maze", takes_maze=True),
    "export": _Command(
        "export:export", "write a maze as text, a picture, a PDF or JSON", _add_export, takes_maze=True
    ),
    "stats": _Command("stats:stats", "measure mazes", _add_stats, takes_maze=True),
    "check": _Command("check:check", "validate level files and challenges, and list them", _add_check),
    "new-tier": _Command(
        "new_tier:new_tier", "write a starter tier into your own levels folder", _add_new_tier
    ),
    "records": _Command("records:records", "list finished runs", _add_json),
    "challenge": _Command("challenge:challenge", "write a run for a friend to race", _add_challenge),
}
