"""Reads a live cluster. Its modules need the `live` extra, so import them only when asked to."""
