"""Reaches a live cluster as kubectl does, and reads it."""
