"""Risks: the root causes of what a sweep finds, their fixes, and those that a change adds."""
