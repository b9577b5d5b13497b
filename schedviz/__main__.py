"""`python -m schedviz`, which is the `schedviz` command."""

from schedviz.cli.main import main

main(prog_name="schedviz")
