"""Python's garbage collector, set for a process that holds a large cluster."""

import gc

_ALLOCATIONS = 50_000  # Python's own 700 has it walk the whole cluster again and again.


def collect_seldom() -> None:
    """This affects the whole process, so it is for programs to call, and not for the library."""
    gc.set_threshold(_ALLOCATIONS)
