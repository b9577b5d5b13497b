"""Limits on input. `docs/input.md` states them."""

MAX_BYTES = 2**30
MAX_OBJECTS = 500_000
MAX_DEPTH = 100
MAX_ALIASED_VALUES = 1_000_000
