"""The commands and their options. Each imports what it needs, so `explain` never loads Django."""

import os
import sys
from ipaddress import IPv4Address, IPv6Address, ip_address

import click

import schedviz
from schedviz.cli import options
from schedviz.cli.catalog import catalog
from schedviz.cli.check import check
from schedviz.cli.cluster_options import cluster_options, given_cluster_option
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options, require_namespace
from schedviz.cli.consolidate import consolidate
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.cli.push import push
from schedviz.cli.snapshot import snapshot
from schedviz.cli.sweep import sweep
from schedviz.cli.upgrade import upgrade
from schedviz.cli.upkeep import backup, prune
from schedviz.cli.watch import checked_name, checked_options, scheduler_config_option, watch
from schedviz.cli.what_if import bundle_of, capacity, diff
from schedviz.garbage_collector import collect_less_often, loading_for_good
from schedviz.inputs.live.flags import ClusterFlags

DEFAULT_PORT = 8000


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(schedviz.__version__, prog_name="schedviz")
def main() -> None:
    """Explain Kubernetes scheduling: what every plugin said about every node."""
    collect_less_often()
    # NumPy would start a thread for each core, and each spins for a while. We give them no work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


main.command_class = Command
command: click.Command

for command in (check, upgrade, capacity, sweep, consolidate, diff):
    main.add_command(command)
for command in (snapshot, watch, catalog, push, backup, prune):
    main.add_command(command)


@main.command()
@options.output_option()
@click.option(
    "--pod", metavar="NS/NAME", help="Show only this pod, with its evidence. Any pod will do."
)
@click.option(
    "--workload", metavar="KIND/NS/NAME", help="Show only this workload, and how far its pods get."
)
@click.option("--node", metavar="NAME", help="With --pod: say why it did not go to this node.")
@click.option("--brief", is_flag=True, help="Give the answers without each node's verdicts.")
@click.option("--every-pod", is_flag=True, help="Answer for each pod, even if several are alike.")
@click.option("--fixes", is_flag=True, help="Find and try fixes for what is stuck or blocked.")
@options.kubernetes_option
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def explain(
    given: CommandInput,
    output: str,
    pod: str | None,
    workload: str | None,
    node: str | None,
    brief: bool,
    every_pod: bool,
    fixes: bool,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Say why workloads are not running, from files, folders, archives or - (standard input).

    With --live it reads a cluster, and applies any files to a copy of it. If you give no files,
    -n narrows the report to one namespace.

    Exits 1 if a workload is stuck before its containers start, a step or rollout is blocked or an
    expectation is not met, 2 for unusable input, and otherwise 0.
    """
    with loading_for_good():
        from schedviz.analysis.report.json_report import Selection, report_for
        from schedviz.simulation.dry_run import prepare

    if node and not pod:
        raise click.UsageError("--node needs --pod.")
    if pod and workload:
        raise click.UsageError("Give --pod or --workload, and not both.")
    is_text = output == "text"
    with exiting_on_bad_input(), Progress(is_text) as progress:
        namespace = given.default_namespace
        selection = Selection(
            options.qualified(pod, namespace),
            brief,
            node,
            fixes,
            workload,
            namespace,
            is_grouped=is_text and not every_pod,
            only_namespace="" if pod or workload else given.reported_namespace,
        )
        bundle = bundle_of(given, progress, kubernetes, feature_gates)
        require_namespace(selection.only_namespace, bundle)
        with loading_for_good():
            initial = prepare(bundle, allowed)
        if is_text:
            from schedviz.cli.text.printing import echo_blocks
            from schedviz.cli.text.report import text_report

            summary, blocks = text_report(initial, selection, progress.show)
            progress.stop()
            echo_blocks(blocks)
        else:
            summary, pieces = report_for(initial, selection)
            sys.stdout.buffer.writelines(pieces)
    sys.stdout.flush()
    sys.exit(0 if summary.is_clean else EXIT_PENDING)


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on.  [default: {DEFAULT_PORT}, or a free one if that is taken]",
)
@click.option(
    "--host",
    type=ip_address,
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="The IP address to listen on.",
)
@click.option(
    "--url",
    envvar="SCHEDVIZ_PUBLIC_URL",
    show_envvar=True,
    default="",
    help="Where your team reaches it, such as the address of an HTTPS proxy.",
)
@click.option(
    "--proxy",
    type=ip_address,
    metavar="ADDRESS",
    help="Believe the X-Forwarded-For header of the proxy at this IP address.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the sign-in link.")
@click.option(
    "--watch", "is_watching", is_flag=True, help="Keep the history of a live cluster, and open it."
)
@click.option(
    "--name",
    metavar="NAME",
    callback=checked_name,
    help="That live cluster's name.  [default: the context's]",
)
@scheduler_config_option
@cluster_options
def serve(
    port: int | None,
    host: IPv4Address | IPv6Address,
    url: str,
    proxy: IPv4Address | IPv6Address | None,
    no_browser: bool,
    is_watching: bool,
    name: str | None,
    scheduler_config: str | None,
    flags: ClusterFlags,
) -> None:
    """Start the web server and a worker on this machine, and print a sign-in link."""
    from schedviz.cli.serve import listen, run_server

    if host.is_unspecified and not url:
        raise click.UsageError(f"--host {host} needs --url, the address that your team will open.")
    option = (
        given_cluster_option() or (name and "--name") or (scheduler_config and "--scheduler-config")
    )
    if option and not is_watching:
        raise click.UsageError(f"{option} needs --watch.")
    with exiting_on_bad_input():
        watched = checked_options(name, flags, scheduler_config) if is_watching else None
    or_any = port is None and not url
    with listen(host, DEFAULT_PORT if port is None else port, or_any) as listener:
        run_server(listener, url, proxy, open_browser=not no_browser, watched=watched)


@main.command()
@click.option("--name", default="schedviz token", help="Its name on the API tokens page.")
@click.option(
    "--read-only", is_flag=True, help="It can read and ask for fixes, but change nothing."
)
@click.option("--watch", metavar="NAME", help="It can only add to this live cluster's history.")
def token(name: str, read_only: bool, watch: str | None) -> None:
    """Print a new API token for the owner of the data folder."""
    from schedviz.cli.installation import prepare

    if not (name.isprintable() and 0 < len(name) <= 100):
        raise click.BadParameter("use one line of up to 100 characters.", param_hint="--name")
    if watch is not None and read_only:
        raise click.UsageError("Give --watch or --read-only, not both.")
    owner = prepare()
    from django.core.exceptions import ValidationError

    from schedviz.accounts.models import Token
    from schedviz.accounts.tokens import issue_token
    from schedviz.live.live_clusters import ensure_live_cluster, new_watch_token

    if watch is None:
        click.echo(issue_token(owner, Token.Scope.READ if read_only else Token.Scope.WRITE, name))
        return
    try:
        live, _ = ensure_live_cluster(owner.team, watch)
    except ValidationError as error:
        raise click.BadParameter(error.messages[0], param_hint="--watch") from None
    click.echo(new_watch_token(owner, live, name).secret)


@main.command()
@click.option(
    "--url",
    envvar="SCHEDVIZ_PUBLIC_URL",
    show_envvar=True,
    default=f"http://127.0.0.1:{DEFAULT_PORT}",
    show_default=True,
    help="Where schedviz is served.",
)
@click.option("--reset", metavar="USER", help="Print a link that sets this user's password.")
def link(url: str, reset: str | None) -> None:
    """Print a new sign-in link for the owner of the data folder."""
    from schedviz.cli.installation import prepare

    owner = prepare()
    from schedviz.accounts.links import password_reset_path, sign_in_path
    from schedviz.accounts.models import User

    if reset is None:
        path = sign_in_path(owner.user)
    elif user := User.objects.filter(username__iexact=reset).first():
        path = password_reset_path(user)
    else:
        raise click.BadParameter(f"no user is named {reset!r}.", param_hint="--reset")
    click.echo(url.rstrip("/") + path)
