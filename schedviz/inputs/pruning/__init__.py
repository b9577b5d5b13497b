"""Pruning: dropping what scheduling does not need, before anything is stored."""
