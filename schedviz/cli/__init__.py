"""The `schedviz` command."""
