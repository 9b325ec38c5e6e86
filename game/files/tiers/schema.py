"""The JSON Schema with which text editors complete and check a tier, and its copy in the player's folder."""

import json
from pathlib import Path
from typing import Any

from game.files.atomic_write import replacing
from game.files.tiers.option_row import SchemaEntry
from game.files.tiers.options import MAX_LEVELS, OPTIONS

SCHEMA_FILE = "tier.schema.json"


def tier_schema() -> dict[str, Any]:
    """Build the schema from the table of options."""
    level_keys = {key: _property(option.schema) for key, option in OPTIONS.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Mazecarver keeps this file up to date, and replaces any changes that are made to it.",
        "title": "Mazecarver tier",
        "description": "A tier of levels. Every key of a level may stand here, "
        "as the default of all its levels.",
        "$ref": "#/$defs/keys",
        "properties": {
            "description": {
                "description": "A line for the level screen, such as an instruction.",
                "type": "string",
            },
            "levels": {
                "description": "The levels, in order. What a level leaves out comes from its tier.",
                "type": "array",
                "minItems": 1,
                "maxItems": MAX_LEVELS,
                "items": {"$ref": "#/$defs/keys", "unevaluatedProperties": False},
            },
        },
        "patternProperties": {"^(defaults|x-.*)$": {"description": "A place for anchors."}},
        "unevaluatedProperties": False,
        "required": ["levels"],
        "$defs": {"keys": {"type": "object", "properties": level_keys}},
    }


def _property(entry: SchemaEntry) -> dict[str, Any]:
    return {
        "description": entry.description,
        "type": entry.types[0] if len(entry.types) == 1 else list(entry.types),
        "examples": list(entry.examples),
    }


def write_schema(path: Path) -> None:
    """Make the file hold this release's schema, since that of an older release rejects the newer keys.

    The player may have edited the file, so what it held before is kept beside it, with `.old` added.
    """
    schema = json.dumps(tier_schema(), indent=2).encode() + b"\n"
    if path.is_file():
        previous = path.read_bytes()
        if previous == schema:
            return
        with replacing(path.with_name(f"{path.name}.old")) as file:
            file.write(previous)
    with replacing(path) as file:
        file.write(schema)
