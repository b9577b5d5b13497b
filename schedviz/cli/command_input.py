"""A command's input: files, a live cluster, or files laid over one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from schedviz.cli import options
from schedviz.cli.cluster_options import Callback, cluster_options, given_cluster_option
from schedviz.cli.program import is_kubectl_plugin
from schedviz.cli.progress import Progress
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.kube.errors import InputError, quoted

if TYPE_CHECKING:
    from schedviz.inputs.bundle import Bundle
    from schedviz.inputs.sources.files import SourceReader


class LiveCluster(NamedTuple):
    """A cluster as it was just read, and what to call it."""

    name: str
    bundle: "Bundle"


@dataclass
class CommandInput:
    """What a command line names as input. Its methods raise InputError."""

    paths: tuple[str, ...]
    namespace: str
    flags: ClusterFlags
    live: bool | None  # None leaves it to the files: a cluster is read unless they are a dump.
    all_namespaces: bool = False

    @property
    def reported_namespace(self) -> str:
        """The one that -n narrows a report to. Beside files, -n is only their default."""
        return "" if self.paths or self.all_namespaces else self.namespace

    @cached_property
    def default_namespace(self) -> str:
        """For objects that name none. Over a live cluster, it is where kubectl would put them."""
        if self.namespace or self.live is False:
            return self.namespace
        from schedviz.inputs.live.access import find_access
        from schedviz.kube.meta import DEFAULT_NAMESPACE

        try:
            namespace = find_access(self.flags).namespace
        except InputError:
            if self.live:
                raise
            return ""  # The files may be a dump, which needs no kubeconfig.
        # Left empty, a workload's name is looked for in other namespaces too.
        return "" if namespace == DEFAULT_NAMESPACE else namespace

    def read(self, progress: Progress) -> "Bundle":
        """Files come first, so that a typo in one does not cost a whole listing."""
        files = self.read_files(self.paths, progress)
        return laid_over(self.read_cluster(progress, files), files)

    def read_files(
        self, paths: tuple[str, ...], progress: Progress, reader: "SourceReader | None" = None
    ) -> "Bundle":
        from schedviz.analysis.loading import load
        from schedviz.inputs.bundle import Bundle
        from schedviz.inputs.sources.files import sources_at

        if not paths:
            return Bundle()
        progress.show("Reading")
        sources = sources_at(paths, reader)
        return load(sources, self.default_namespace, may_be_empty=self.live is not False)

    def read_cluster(self, progress: Progress, *files: "Bundle") -> LiveCluster | None:
        """The cluster to go under these files, if one is wanted."""
        if self.live is False or (self.live is None and any(map(is_dump, files))):
            return None
        progress.stop()  # A credential plugin may ask the user something.
        return read_live(replace(self.flags, namespace=self.namespace))


def read_live(flags: ClusterFlags) -> LiveCluster:
    """Shows its progress on a terminal. Raises InputError."""
    from schedviz.inputs.live.listing import read_cluster
    from schedviz.inputs.live.server import ApiServer
    from schedviz.scheduler.registry import vocabulary

    server = ApiServer(flags)
    with Progress() as progress:
        bundle = read_cluster(
            server, vocabulary(), lambda name, count: progress.show(f"Listing {name}", count)
        )
    return LiveCluster(server.access.name, bundle)


def laid_over(cluster: LiveCluster | None, files: "Bundle") -> "Bundle":
    return cluster.bundle.overlaid_with(files) if cluster else files


def is_dump(files: "Bundle") -> bool:
    from schedviz.kube.objects import Node

    return files.captured_at is not None or any(each.observed for each in files.of(Node))


def require_namespace(name: str, bundle: "Bundle") -> None:
    """Nothing is stuck in a misspelt namespace, and saying so would mislead."""
    from schedviz.kube.apiserver.decoding import did_you_mean
    from schedviz.kube.objects import Namespace

    names = [each.metadata.name for each in bundle.of(Namespace)] if name else []
    if names and name not in names:
        raise InputError(f"no namespace is named {quoted(name)}{did_you_mean(name, names)}")


live_option = click.option(
    "--live/--no-live",
    default=None,
    help="Read a live cluster, and apply any files to a copy of it.",
)


def input_options(needs_input: bool = True) -> Callable[[Callback], Callback]:
    """Add PATH..., -n, --live and kubectl's flags to a command, which gets them as `given`."""

    def decorate(command: Callback) -> Callback:
        @click.argument("paths", metavar="[PATH...]", nargs=-1)
        @options.namespace_option
        @click.option(
            "-A",
            "--all-namespaces",
            is_flag=True,
            help="Report on every namespace, as is done without -n.",
        )
        @live_option
        @cluster_options
        @wraps(command)
        def with_input(
            paths: tuple[str, ...],
            namespace: str,
            all_namespaces: bool,
            live: bool | None,
            flags: ClusterFlags,
            **others: Any,
        ) -> None:
            live = chosen_live(live, has_paths=bool(paths))
            if needs_input and live is False and not paths:
                raise click.UsageError("Give a PATH, or --live.")
            command(given=CommandInput(paths, namespace, flags, live, all_namespaces), **others)

        return with_input

    return decorate


def chosen_live(stated: bool | None, has_paths: bool) -> bool | None:
    """A CommandInput's `live`. One of kubectl's flags asks for a cluster, if it can mean no other."""
    option = given_cluster_option()
    if stated is None and option and (is_kubectl_plugin() or not has_paths):
        return True
    if option and not stated:
        raise click.UsageError(f"{option} needs --live.")
    return stated if is_kubectl_plugin() else bool(stated)
