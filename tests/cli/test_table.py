"""Tables and JSON on standard output."""

import json
import unicodedata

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


def test_korean_lines_up_whether_its_syllables_are_composed_or_not(capsys):
    jamo = unicodedata.normalize("NFD", "미로")
    print_table([{"Name": name, "Tier": "x"} for name in ("뒤뜰길", jamo, "ab")])
    assert capsys.readouterr().out.splitlines() == ["Name    Tier", "뒤뜰길  x", f"{jamo}    x", "ab      x"]


def test_text_that_looks_like_a_number_and_long_seeds_are_printed_as_they_are(capsys):
    rows = ("1e3", 10**39 + 1, "1.50"), ("007", 2, "10.0"), (" nan", None, "3")
    print_table([{"Name": name, "Seed": seed, "Mean": mean} for name, seed, mean in rows])
    assert capsys.readouterr().out.splitlines() == [
        "Name                                      Seed  Mean",
        "1e3   1000000000000000000000000000000000000001  1.50",
        "007                                          2  10.0",
        " nan                                         -     3",
    ]


def test_control_characters_do_not_reach_the_terminal(capsys):
    print_table([{"Name": "\x1b[2J\n"}])
    assert capsys.readouterr().out == "Name\n\\x1b[2J\\n\n"


def test_json_is_one_list_that_any_console_can_print(capsys):
    print_json({"name": name} for name in ["迷路"])
    out = capsys.readouterr().out
    assert out.isascii() and json.loads(out) == [{"name": "迷路"}]
