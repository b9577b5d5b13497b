"""A cluster that was read is freed as soon as nothing uses it."""

import gc

from tests.builders import bundle_of, dumped, node, workload


def test_reading_leaves_no_cycle_that_holds_the_objects():
    objects = [node("a"), *dumped(workload("Deployment", "web"), "a")]
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        bundle_of(*objects)
        gc.collect()
        kinds = {type(each) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert [each for each in kinds if each.__module__.startswith("schedviz")] == []
