"""What holds for every test."""

import gc

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# By default Python looks for garbage after every 700 new objects, and mostly finds imported code.
gc.set_threshold(50_000)
