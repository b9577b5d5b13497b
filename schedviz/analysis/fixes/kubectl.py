"""Writes kubectl commands that are safe to paste into a shell."""

import json
import shlex
from typing import Any


def kubectl(*arguments: str) -> str:
    return shlex.join(("kubectl", *arguments))


def compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
