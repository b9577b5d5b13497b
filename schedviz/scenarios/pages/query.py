"""Reads the query of a page, which may be a plain dictionary."""

from collections.abc import Mapping
from typing import Any

Query = Mapping[str, Any]


def text_in(query: Query, name: str) -> str:
    return "".join(filter(str.isprintable, query.get(name, "")[:600])).strip()


def number_in(query: Query, name: str) -> int | None:
    text = query.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None
