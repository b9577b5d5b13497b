"""kubectl's flags for reaching a cluster, which every command that reads one takes."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from click.core import ParameterSource

from schedviz.inputs.live.flags import ClusterFlags

Callback = Callable[..., None]

_SECONDS_IN = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_DURATION = re.compile(r"([0-9]{1,6}(?:\.[0-9]+)?)(ms|s|m|h)")


class ClusterOption(click.Option):
    """One of kubectl's flags."""


def _seconds(context: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    duration = f"{text}s" if text.isdigit() else text
    if not duration or _DURATION.sub("", duration):
        raise click.BadParameter("write it as 30s or 2m, or 0 for no limit.")
    return sum(float(number) * _SECONDS_IN[unit] for number, unit in _DURATION.findall(duration))


def _text(metavar: str, help: str) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, "default": ""}


# By the fields of ClusterFlags.
_OPTIONS: dict[str, tuple[tuple[str, ...], dict[str, Any]]] = {
    "kubeconfig": (
        ("--kubeconfig",),
        _text("FILE", "[default: $KUBECONFIG, ~/.kube/config, or in a pod its service account]"),
    ),
    "context": (
        ("--context",),
        _text("NAME", "The kubeconfig's context.  [default: the current one]"),
    ),
    "cluster": (("--cluster",), _text("NAME", "Use this cluster of the kubeconfig.")),
    "user": (("--user",), _text("NAME", "Use this user of the kubeconfig.")),
    "server": (("-s", "--server"), _text("URL", "The address of the Kubernetes API server.")),
    "certificate_authority": (
        ("--certificate-authority",),
        _text("FILE", "The certificate that vouches for the API server."),
    ),
    "insecure_skip_tls_verify": (
        ("--insecure-skip-tls-verify",),
        {"is_flag": True, "help": "Do not check the API server's certificate."},
    ),
    "tls_server_name": (
        ("--tls-server-name",),
        _text("NAME", "The name to expect in the API server's certificate."),
    ),
    "token": (("--token",), _text("TOKEN", "A bearer token for the API server.")),
    "client_certificate": (
        ("--client-certificate",),
        _text("FILE", "A certificate to sign in with."),
    ),
    "client_key": (("--client-key",), _text("FILE", "That certificate's key.")),
    "as_user": (("--as",), _text("USER", "Act as this user or service account.")),
    "as_groups": (
        ("--as-group",),
        {
            "metavar": "GROUP",
            "multiple": True,
            "help": "Act as a member of this group. May be repeated.",
        },
    ),
    "as_uid": (("--as-uid",), _text("UID", "Act as this UID.")),
    "request_timeout": (
        ("--request-timeout",),
        {
            "metavar": "TIME",
            "callback": _seconds,
            "help": "How long to wait for one request, as 30s, or 0 for no limit.  [default: 70s]",
        },
    ),
}


def cluster_options_but(*own: str) -> Callable[[Callback], Callback]:
    """As `cluster_options`, for a command that has its own meaning for some, such as --cluster."""
    fields = [field for field, (names, _) in _OPTIONS.items() if names[-1] not in own]

    def decorate(command: Callback) -> Callback:
        @wraps(command)
        def with_flags(*arguments: Any, **options: Any) -> None:
            given = {field: options.pop(f"kube_{field}") for field in fields}
            command(*arguments, flags=ClusterFlags(**given), **options)

        for field in reversed(fields):
            names, settings = _OPTIONS[field]
            click.option(*names, f"kube_{field}", cls=ClusterOption, **settings)(with_flags)
        return with_flags

    return decorate


def cluster_options(command: Callback) -> Callback:
    """Add kubectl's flags to a command, which gets them as its one argument `flags`."""
    return cluster_options_but()(command)


def given_cluster_option() -> str:
    """The name of one of kubectl's flags that the running command was given, if any was."""
    context = click.get_current_context()
    for option in context.command.params:
        source = context.get_parameter_source(option.name or "")
        if isinstance(option, ClusterOption) and source is ParameterSource.COMMANDLINE:
            return option.opts[-1]
    return ""
