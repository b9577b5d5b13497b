"""Runs and decisions as HTML files that need no server."""
