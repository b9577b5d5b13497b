"""A run as a series of frames: `timeline` records it, and `moments` reads it back."""
