"""Finds the lines on which a field of a YAML or JSON document is written.

A path is dotted, with `[2]` or `[name=main]` for an item of a list and `["a.b/c"]` for any key.
A key with dots may also be written bare, as errors write it.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from schedviz.inputs import limits
from schedviz.kube.errors import printable_key

_INDEX = re.compile(r"\[([0-9]{1,9})\]")
_BY_KEY = re.compile(r"\[([\w-]+)=([^\]]*)\]")
_QUOTED = re.compile(r'\[("(?:[^"\\]|\\.)*")\]')


class Place(NamedTuple):
    """The lines of a field, counted from 1. `path` is as much of the path asked for as is there."""

    first: int
    last: int
    path: str
    is_exact: bool
    value_line: int  # Where its value starts, which may be below its key.


@dataclass(slots=True)
class Outline:
    """A value, and the lines that it takes up together with its key."""

    first: int
    last: int
    value_line: int = 0
    text: str = ""
    fields: dict[str, "Outline"] = field(default_factory=dict)
    items: list["Outline"] = field(default_factory=list)

    def locate(self, path: str) -> Place:
        """The field or, if it is absent, its nearest ancestor that is there."""
        here = self
        rest = path
        while rest and (step := here._step(rest.removeprefix("."))):
            here, rest = step
        return Place(
            here.first, here.last, path[: len(path) - len(rest)], not rest, here.value_line
        )

    def _step(self, path: str) -> tuple["Outline", str] | None:
        found: Outline | None = None
        if step := _INDEX.match(path):
            found = next(iter(self.items[int(step[1]) :]), None)
        elif step := _QUOTED.match(path):
            with suppress(ValueError):
                found = self.fields.get(json.loads(step[1]))
        elif step := _BY_KEY.match(path):
            keyed = (each for each in self.items if step[1] in each.fields)
            found = next((each for each in keyed if each.fields[step[1]].text == step[2]), None)
        elif keys := [key for key in self.fields if key and _starts_with_key(path, key)]:
            key = max(keys, key=len)
            return self.fields[key], path[len(key) :]
        elif keys := [key for key in self.fields if _starts_with_key(path, printable_key(key))]:
            return self.fields[keys[0]], path[len(printable_key(keys[0])) :]
        return (found, path[step.end() :]) if found and step else None


def _starts_with_key(path: str, key: str) -> bool:
    return path.startswith(key) and path[len(key) : len(key) + 1] in ("", ".", "[")


@dataclass(slots=True)
class _Open:
    outline: Outline
    is_mapping: bool
    key: Outline | None = None


def outlines(text: str) -> list[Outline]:
    """One for each document, as far as the text can be parsed."""
    stream = Outline(1, 1)
    stack = [_Open(stream, is_mapping=False)]
    with suppress(yaml.YAMLError, UnicodeError):
        for event in yaml.parse(text, yaml.CSafeLoader):
            if isinstance(event, yaml.NodeEvent):
                _enter(stack, event)
            elif isinstance(event, yaml.CollectionEndEvent):
                stack[-2].outline.last = stack[-1].outline.last
                stack.pop()
            if len(stack) > limits.MAX_DEPTH:
                break
    return stream.items


def _enter(stack: list[_Open], event: Any) -> None:
    parent = stack[-1]
    line = event.start_mark.line + 1
    # A block scalar ends at the start of the line after it.
    last = max(line, event.end_mark.line + bool(event.end_mark.column))
    found = Outline(line, last, line, getattr(event, "value", ""))
    if not parent.is_mapping:
        parent.outline.items.append(found)
    elif parent.key is None:
        parent.key = found
    else:
        found.first = parent.key.first
        parent.outline.fields[parent.key.text] = found
        parent.key = None
    parent.outline.last = last
    if isinstance(event, yaml.CollectionStartEvent):
        stack.append(_Open(found, isinstance(event, yaml.MappingStartEvent)))
