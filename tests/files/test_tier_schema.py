"""The JSON Schema that editors use, and the manual's examples."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.files.paths import shipped
from game.files.tiers.options import OPTIONS
from game.files.tiers.reading import TierFile
from game.files.tiers.schema import tier_schema
from game.maze.algorithms import ALGORITHMS
from tests.drawing import maze_in

SCHEMA = tier_schema()
LEVEL = SCHEMA["$defs"]["keys"]["properties"]
DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "levels.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def accepts(text):
    return Draft202012Validator(SCHEMA).is_valid(yaml.safe_load(text))


def test_the_schema_has_every_key_and_offers_every_algorithm():
    Draft202012Validator.check_schema(SCHEMA)
    assert list(LEVEL) == list(OPTIONS)
    assert LEVEL["algorithm"]["examples"] == list(ALGORITHMS)


def test_the_schema_accepts_ordinary_tiers():
    assert accepts("size: [8, 6]\nlevels: [{name: No, time_limit: 1:30, seed: 7, loops: 10%, size: 26}]")
    for path in [shipped("assets") / "starter-tier.yaml", *shipped("levels").glob("*.yaml")]:
        assert accepts(path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("text", ["name: A", "levels: []", "levels: [{sise: 4}]", "levels: [{seed: [1]}]"])
def test_the_schema_marks_mistakes(text):
    assert not accepts(text)


def test_every_value_that_editors_offer_is_understood(tmp_path):
    offered = [
        {key: example}
        for key, entry in LEVEL.items()
        for example in entry["examples"]
        if "." not in str(example)  # a file's name
    ]
    (tmp_path / "all.yaml").write_text(json.dumps({"levels": offered}))
    assert len(TierFile(tmp_path / "all.yaml").entries) == len(offered) > 20


def test_the_manual_has_every_key():
    assert [key for key in OPTIONS if f"| `{key}` |" not in MANUAL] == []


def test_the_manuals_examples_work(tmp_path):
    drawings = re.findall(r"```text\n(#.*?)```", (DOCS / "reading.md").read_text(encoding="utf-8"), re.DOTALL)
    assert EXAMPLES and drawings
    for example in EXAMPLES:
        (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
        assert TierFile(tmp_path / "example.yaml").mistakes == []
        assert accepts(example)
    assert [maze_in(drawing).steps for drawing in drawings] == [5, 5]
