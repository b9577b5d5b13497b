"""Editing an input as text: what is shown, what a change to it means, and what is wrong."""
