"""Prints noso/results.py from the engine's own types. `scripts/test_python --update` runs it."""

import importlib.machinery
import importlib.util
import json
import keyword
from pathlib import Path
from typing import Any

HEAD = '''"""The types of results. python/write_results.py writes this file from the engine's own."""

# ruff: noqa: E501
# fmt: off
from __future__ import annotations

from typing import Literal

from noso._record import Record
'''
SCALARS = {"string": "str", "number": "float", "integer": "int", "boolean": "bool", "null": "None"}
# No public function returns these, or a result that holds one.
INTERNAL = {
    "CancelResult",
    "Convergence",
    "DriftCounts",
    "OfferedModel",
    "RunName",
    "ScreenedCohort",
    "ServerSettings",
    "TableShape",
}


def annotation(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(annotation(choice) for choice in schema["anyOf"])
    if "enum" in schema:
        return f"Literal[{', '.join(json.dumps(name) for name in schema['enum'])}]"
    if schema["type"] == "array":
        return f"list[{annotation(schema['items'])}]"
    if schema["type"] == "object":
        return f"dict[str, {annotation(schema['additionalProperties'])}]"
    return SCALARS[schema["type"]]


def source(schemas: dict[str, Any]) -> str:
    public = "".join(f'    "{name}",\n' for name in sorted(schemas.keys() - INTERNAL))
    text = f"{HEAD}\n__all__ = [\n{public}]\n"
    for name, schema in sorted(schemas.items()):
        text += f"\n\nclass {name}(Record):\n"
        for field, part in schema["properties"].items():
            hides_method = "  # type: ignore[assignment]" if hasattr(dict, field) else ""
            if not keyword.iskeyword(field):
                text += f"    {field}: {annotation(part)}{hides_method}\n"
    return text


def engine_schemas() -> Any:
    # The package itself cannot be imported while its types are out of date.
    path = Path(__file__).parent / "noso" / f"_native{importlib.machinery.EXTENSION_SUFFIXES[0]}"
    spec = importlib.util.spec_from_file_location("_native", path)
    if spec is None or spec.loader is None:
        raise SystemExit(f"{path} cannot be loaded")
    native = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)
    return json.loads(native.result_schemas())


if __name__ == "__main__":
    print(source(engine_schemas()), end="")
