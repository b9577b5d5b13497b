from schedviz.cli.main import main

main(prog_name="schedviz")
