"""Reading and writing cases and their recordings."""

import json
from pathlib import Path
from typing import Any

import yaml

from conformance.objects import Object

CASES = Path(__file__).parent / "cases"


class _Loader(yaml.CSafeLoader):
    """Leaves timestamps as text, as Kubernetes does."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def parse_case(text: str) -> list[Object]:
    return [obj for obj in yaml.load_all(text, _Loader) if obj]


def write_case(case: Path, objects: list[Object]) -> None:
    case.write_text(
        yaml.dump_all(objects, Dumper=_Dumper, default_flow_style=None, sort_keys=False, width=120)
    )


def recording_path(case: Path) -> Path:
    return case.with_suffix(".expected.json")


def read_recording(case: Path) -> Object:
    recording: Object = json.loads(recording_path(case).read_text())
    return recording


def write_recording(case: Path, recording: Object) -> None:
    """Write a decision to a line, so that a new recording gives a readable diff."""
    head = json.dumps({field: value for field, value in recording.items() if field != "decisions"})
    lines = ",\n".join(json.dumps(decision) for decision in recording["decisions"])
    recording_path(case).write_text(f'{head.removesuffix("}")}, "decisions": [\n{lines}\n]}}\n')
