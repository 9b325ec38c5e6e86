"""YAML's syntax errors, told in terms of what people typed rather than of what the parser expected."""

import re

import yaml

from game.errors import printable
from game.files.user_input import Mistake
from game.words import N_, _

# The first pattern that the line matches gives the message.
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
    context, problem = error.context or "", error.problem or ""
    # For something left open, the place where it began is the one to mend.
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    for pattern, message in _USUAL_SLIPS:
        if re.search(pattern, lines[number - 1][:200]):
            return Mistake(message, number)
    if "quoted scalar" in context or "flow" in context:
        return Mistake(
            _("a quote or bracket opened here is not closed, or a comma is missing; add it"), number
        )
    return Mistake(
        _(
            "YAML cannot read this line ({problem}); line up the keys of a level under the first,"
            " and write each as `key: value`",
            problem=printable(problem),
        ),
        number,
    )
