"""Prints fixes once: those of a blocked step are often those of a workload or a pod too."""

from typing import Any

from schedviz.analysis.report.summary import Records
from schedviz.cli.text.answers import fix_lines
from schedviz.cli.text.layout import Lines, wrapped


def fix_lines_beside(steps: Records, fixes: list[dict[str, Any]], tried: list[str] | None) -> Lines:
    """`steps` have been printed, with their own."""
    for number, step in enumerate(steps, 1):
        if fixes and all(_is_part_of(each, step.get("fixes", [])) for each in fixes):
            yield from wrapped(f"Its fixes are under step {number}, above.")
            return
        if tried and tried == step.get("fixesTried"):
            return
    yield from fix_lines(fixes, tried)


def _is_part_of(fix: dict[str, Any], others: list[dict[str, Any]]) -> bool:
    """A step's fix may make the same changes, and then take the step again."""
    changes = fix["changes"]
    return any(other["changes"][: len(changes)] == changes for other in others)
