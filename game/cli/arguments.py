"""The command line. Values stay text here; `maze_choice` reads them, with its own messages."""

from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.errors import InputError, did_you_mean, printable, quoted
from game.files.languages import parse_language

_EXAMPLES = """examples:
  mazecarver                                 the title screen
  mazecarver play prim-26x16-4821            one maze, by its code
  mazecarver watch --algorithm dfs,wilson    two algorithms side by side
  mazecarver export --count 10 -o mazes.pdf  a booklet to print"""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message)}; see `{self.prog} --help`")


def parse(argv: Sequence[str] | None) -> Namespace:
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
    commands = parser.add_subparsers(metavar="COMMAND", title="commands")

    def command(name: str, handler: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
        )
        added.set_defaults(handler=handler)
        _add_common(added, default=SUPPRESS)
        return added

    play = command("play", "windowed:play", "carve one maze and play it")
    _add_maze(play)

    race = command("race", "windowed:race", "race friends and solvers on one screen")
    _add_maze(race)
    race.add_argument("--players", metavar="N", help="0 to 4 people, on the arrows, WASD, IJKL or gamepads")
    race.add_argument("--rivals", metavar="S", help="any of dfs,wall-follower,tremaux,random-mouse")
    race.add_argument("--pace", metavar="P", help="the rivals': easy, even or hard; it is remembered")
    for each in (play, race):
        each.add_argument("--flood", metavar="TIME", help="water follows you, after a head start such as 5s")
        each.add_argument("--shifting", metavar="N", help="wall moves a second, up to 20")

    watch = command("watch", "windowed:watch", "watch mazes being carved and solved")
    _add_maze(watch, algorithm_help="up to four algorithms, side by side: dfs,prim,kruskal")
    watch.add_argument("--solver", metavar="S", help="up to four solvers on one maze: bfs,astar,tremaux")

    export = command("export", "export:export", "write a maze as text, a picture, a PDF or JSON")
    _add_maze(export)
    export.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="a .txt, .png, .svg, .pdf, .gif or .json file"
    )
    export.add_argument("--solution", action="store_true", help="draw the shortest route")
    export.add_argument("--solver", metavar="S", help="the solver that a GIF shows, such as astar")
    export.add_argument("--count", metavar="N", help="a PDF booklet of N mazes, or N numbered files")
    export.add_argument("--grow", action="store_true", default=None, help="from small mazes up to the size")
    export.add_argument("--tier", metavar="NAME", help="all the levels of a tier, by its name or its file")
    export.add_argument("--per-page", metavar="N", help="1, 2, 4 or 6 mazes to a page of a booklet")
    export.add_argument("--title", metavar="TEXT", help="a heading")
    export.add_argument("--wall", metavar="PERCENT", help="the walls' thickness: 1 to 50 percent of a room")
    export.add_argument("--paper", metavar="SIZE", help="a4 (the default) or letter")

    stats = command("stats", "stats:stats", "measure mazes")
    _add_maze(stats, algorithm_help="one algorithm, several (dfs,prim), or all")
    stats.add_argument("--solver", metavar="S", help="solve each maze with one solver, several, or all")
    stats.add_argument("--count", metavar="N", help="measure N mazes with consecutive seeds")
    _add_json(stats)

    check = command("check", "check:check", "validate level files and list their levels")
    check.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files or folders; the shipped tiers by default"
    )
    _add_json(check)

    new_tier = command("new-tier", "new_tier:new_tier", "write a starter tier into your own levels folder")
    new_tier.add_argument("name", nargs="?", metavar="NAME", help="what to call it")

    _add_json(command("records", "records:records", "list finished runs"))

    try:
        arguments = parser.parse_args(argv)
    except InputError as error:
        if "COMMAND: invalid choice: " not in str(error):
            raise
        word = str(error).split("invalid choice: ")[1].split(" (choose")[0].strip("'\"")
        cure = did_you_mean(word.casefold(), commands.choices, f"choose from {', '.join(commands.choices)}")
        raise InputError(f"{quoted(word)} is not a command; {cure}") from None
    arguments.language = None if arguments.language is None else parse_language(arguments.language)
    return arguments


def _add_common(parser: ArgumentParser, default: str | None) -> None:
    """These may stand before the command or after it."""
    parser.add_argument("--language", default=default, metavar="CODE", help="the window's: en or ko")
    parser.add_argument(
        "--levels",
        type=Path,
        default=default,
        metavar="PATH",
        help="a tier file or folder to use instead of the shipped tiers",
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _add_maze(parser: ArgumentParser, algorithm_help: str = "dfs, prim, kruskal, wilson and 13 more") -> None:
    parser.add_argument(
        "maze", nargs="?", metavar="MAZE", help="a code such as prim-26x16-4821, or a file with a drawn maze"
    )
    parser.add_argument(
        "--level", metavar="NAME", help="a level of any tier; the flags below override its values"
    )
    parser.add_argument("--algorithm", metavar="A", help=algorithm_help)
    parser.add_argument("--size", metavar="WxH", help="in rooms, up to 1000x1000")
    parser.add_argument("--seed", metavar="N", help="a whole number; a new one each time by default")
    parser.add_argument("--loops", metavar="P", help="the percentage of dead ends to open up")
    parser.add_argument("--grid", metavar="G", help="square (the default), hex, triangle, round or weave")
    place = "centre, or a column and a row such as 3,7"
    parser.add_argument("--entrance", metavar="WHERE", help=f"corner (the default), random, far, {place}")
    parser.add_argument("--exit", metavar="WHERE", help=f"furthest (the default), edge, opposite, {place}")
    parser.add_argument("--doors", metavar="N", help="0 to 4, each with a key to fetch")
    parser.add_argument("--portals", metavar="N", help="0 to 4 pairs")
    parser.add_argument("--gems", metavar="N", help="0 to 99")
    parser.add_argument("--shape", type=Path, metavar="FILE", help="a picture or a mask to carve the maze in")
    parser.add_argument("--shape-text", metavar="WORDS", help="a name to carve the maze in")
    swapped = "swap a shape's inside and outside, or a drawing's walls and floor"
    parser.add_argument("--invert", action="store_true", default=None, help=swapped)
    parser.add_argument("--read-as", metavar="HOW", help="tiles or rooms, for a drawing that could be either")
