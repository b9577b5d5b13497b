"""Holds the check of a live cluster's decisions to a real scheduler under load."""
