"""Arguments and options that several commands take."""

from collections.abc import Callable
from typing import Any

import click

from schedviz.kube.errors import InputError

Gates = dict[str, bool] | None

DEFAULT_URL = "http://127.0.0.1:8000"

url_option = click.option(
    "--url",
    envvar="SCHEDVIZ_URL",
    default=DEFAULT_URL,
    metavar="URL",
    help=f"Where schedviz is served.  [default: $SCHEDVIZ_URL, or {DEFAULT_URL}]",
)
namespace_option = click.option(
    "-n", "--namespace", default="", metavar="NS", help="The namespace for objects that have none."
)
allow_extender_option = click.option(
    "--allow-extender",
    "allowed",
    metavar="URL",
    multiple=True,
    help="Call the extenders under this URL. May be repeated.",
)


def output_option(*formats: str) -> Callable[[Any], Any]:
    choices = click.Choice(["text", "json", *formats])
    return click.option("-o", "--output", type=choices, default="text", show_default=True)


def gates_option(name: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, metavar="A=true,B=false", multiple=True, callback=_gates, help=help)


def _gates(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> Gates:
    from schedviz.kube.releases.gates import read_gates

    try:
        return read_gates(given) if given else None
    except InputError as error:
        raise click.BadParameter(f"{error}.") from None


kubernetes_option = click.option(
    "--kubernetes",
    metavar="VERSION",
    help="The release to play, such as 1.36 or 1.34.1.  [default: the input's]",
)
feature_gates_option = gates_option(
    "--feature-gates", "Kubernetes' feature gates. They override the input's. May be repeated."
)


def qualified(pod: str | None, namespace: str) -> str | None:
    return f"{namespace}/{pod}" if namespace and pod and "/" not in pod else pod
