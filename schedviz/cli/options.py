"""Options that several commands take."""

import click

namespace_option = click.option(
    "-n", "--namespace", default="", metavar="NS", help="The namespace of objects that name none."
)
allow_extender_option = click.option(
    "--allow-extender",
    "allowed",
    metavar="URL",
    multiple=True,
    help="Call the extenders under this URL. May be repeated.",
)
