"""Scenarios, their revisions, and the runs that workers carry out."""
