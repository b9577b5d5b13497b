"""Parsing JSON and YAML text into untyped documents."""
