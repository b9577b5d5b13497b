"""A run as a series of frames: `timeline` records it, and `reader` reads it back."""
