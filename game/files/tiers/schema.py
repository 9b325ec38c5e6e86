"""The JSON Schema of tier files. `python -m game.files.tiers.schema > assets/tier.schema.json` renews it."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import WithDefaultSchema

from game.files.tiers.models import TierKeys


class _ForEditors(GenerateJsonSchema):
    """Leaves out titles, and defaults, which are in the game's terms rather than the file's."""

    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    schema = TierKeys.model_json_schema(schema_generator=_ForEditors)
    schema["$schema"] = _ForEditors.schema_dialect
    schema["patternProperties"] = {"^(defaults|x-.*)$": {"description": "A place for anchors."}}
    return json.dumps(schema, indent=2, sort_keys=True) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
