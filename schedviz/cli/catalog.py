"""`schedviz catalog`: an InstanceCatalog from what a cloud prints, and from prices."""

import sys

import click

from schedviz.cli.command import Command
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.progress import Progress


@click.command(cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="FILE...")
@click.option("--region", default="", metavar="NAME", help="Choose one, if the files have several.")
@click.option(
    "--currency",
    default="",
    metavar="CODE",
    help="The currency of a CSV file's prices, if it does not say.  [default: USD]",
)
def catalog(paths: tuple[str, ...], region: str, currency: str) -> None:
    """Print a catalog of instance types and prices, for autoscalers and costs.

    \b
    Give the types as JSON, from one of:
      aws ec2 describe-instance-types
      gcloud compute machine-types list --format=json
      az vm list-skus --location REGION
      schedviz snapshot

    \b
    and, in any order, any of:
      a CSV file with a column of types and a column of prices
      AWS's price list in JSON or CSV, or aws pricing get-products
      aws ec2 describe-spot-price-history
      aws ec2 describe-instance-type-offerings --location-type availability-zone

    What was left out, and which types have no price, goes to standard error. Exits 2 for unusable
    input.
    """
    from schedviz.inputs.catalogs.building import build_catalog
    from schedviz.inputs.sources.files import sources_at
    from schedviz.inputs.writing.yaml_writer import catalog_as_yaml

    if currency and not (len(currency) == 3 and currency.isascii() and currency.isalpha()):
        raise click.BadParameter("use a code such as EUR.", param_hint="--currency")
    with exiting_on_bad_input(), Progress() as progress:
        progress.show("Reading")
        built = build_catalog(sources_at(paths), region, currency.upper())
    sys.stdout.write(catalog_as_yaml(built.catalog))
    sys.stdout.flush()
    click.echo("\n".join((built.summary, *built.notes)), err=True)
