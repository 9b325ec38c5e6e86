"""Tables and JSON on standard output."""

import json

from game.cli.table import print_json, print_table


def test_columns_line_up_with_wide_and_combining_letters_and_numbers_go_right(capsys):
    rows = ("迷路迷", 7), ("e\u0301", "1,200"), ("x", None)
    print_table([{"Name": name, "Steps": steps} for name, steps in rows])
    assert capsys.readouterr().out.splitlines() == [
        "Name    Steps",
        "迷路迷      7",
        "e\u0301       1,200",
        "x           -",
    ]


def test_control_characters_do_not_reach_the_terminal(capsys):
    print_table([{"Name": "\x1b[2J\n"}])
    assert capsys.readouterr().out == "Name\n\\x1b[2J\\n\n"


def test_json_is_one_list_that_any_console_can_print(capsys):
    print_json({"name": name} for name in ["迷路"])
    out = capsys.readouterr().out
    assert out.isascii() and json.loads(out) == [{"name": "迷路"}]
