"""YAML's syntax errors, told in terms of what people typed rather than of what the parser expected."""

import re

import yaml

from game.errors import printable
from game.files.user_input import Mistake
from game.words import N_, _

_LETTERS_SEARCHED = 200  # of the faulty line, so that the patterns stay quick on a very long one

# Each entry is a pattern and a message. The first pattern that the faulty line matches gives the message.
_USUAL_SLIPS = (
    (r"^[ -]*\t", N_("this line is indented with a tab; indent with spaces")),
    (r"^[ -]*\u3000|：", N_("this line has a wide space or colon; use the ordinary ones, or quote the text")),
    (r"^\s*```", N_("this line is left over from a chat or a web page; remove it, and the one like it")),
    (r"([\[{]\s*){17}", N_("this is nested too deep; a level is a plain set of keys")),
    (
        r"^\s*([.#][.# ]*|[o+]-[-o+ ]*|\|.*\|)\s*$",
        N_(
            "this row is outside its drawing; write `shape: |` or `map: |`, and indent every row equally "
            "below it"
        ),
    ),
    (r"^\s*-\w", N_("this `-` has no space after it; start a level like `- name: Thicket`")),
    (r"^[ -]*\w[\w -]*:[^\s]", N_("this colon has no space after it; write `key: value`")),
    (r"^[ -]*\w[^:]*$", N_("this line has no colon; write `key: value`")),
    (r"^[ -]*[\w -]+: +\".*\\", N_("a backslash is special inside double quotes; use single quotes")),
    (
        r"^[ -]*[\w -]+: +\|.*[^\s|+-]",
        N_(
            "text follows `|` on its line; write `shape: |` or `map: |`, and indent every row equally "
            "below it"
        ),
    ),
    (
        r"^[ -]*[\w -]+: +([@`%*&>-]|[^\[{'\"#]+:(\s|$)|\[.*\] *[^\s#]|(['\"]).*\3 *[^\s#])",
        N_("this value holds signs that YAML reads as its own; put the whole of it in quotes"),
    ),
)


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Mistake:
    """Return a mistake that names the likeliest slip behind the parser's error, and its line."""
    number = min(_line_to_mend(error), len(lines))
    line = lines[number - 1][:_LETTERS_SEARCHED]
    for pattern, message in _USUAL_SLIPS:
        if re.search(pattern, line):
            return Mistake(message, number)
    if _is_inside_quote_or_bracket(error):
        message = _("a quote or bracket opened here is not closed, or a comma is missing; add it")
    else:
        message = _(
            "YAML cannot read this line ({problem}); line up the keys of a level under the first,"
            " and write each as `key: value`",
            problem=printable(error.problem or ""),
        )
    return Mistake(message, number)


def _is_inside_quote_or_bracket(error: yaml.MarkedYAMLError) -> bool:
    context = error.context or ""
    return "quoted scalar" in context or "flow" in context


def _line_to_mend(error: yaml.MarkedYAMLError) -> int:
    """Return the line where something that was left open began, or else the line where the parser stopped."""
    lacks_colon = "simple key" in (error.context or "")
    if error.context_mark and (lacks_colon or _is_inside_quote_or_bracket(error)):
        return error.context_mark.line + 1
    if error.problem_mark:
        return error.problem_mark.line + 1
    return 1
