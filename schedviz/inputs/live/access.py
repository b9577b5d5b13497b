"""Chooses a cluster and a user from the flags, the kubeconfig or the pod, as kubectl would."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace
from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.kubeconfig import (
    Cluster,
    Context,
    Kubeconfig,
    User,
    expanded,
    read_file,
    read_kubeconfig,
)
from schedviz.inputs.live.proxies import is_loopback
from schedviz.kube.errors import InputError, Origin, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.network import address_of
from schedviz.words import listed

SERVICE_ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")

_Entry = TypeVar("_Entry")


class Access(NamedTuple):
    """One cluster, and the user who is to read it."""

    name: str  # What to call the cluster: its context, unless a flag chose another.
    context: str  # Empty if none was used.
    holder: str  # Whose the credentials are, for messages.
    namespace: str
    cluster: Cluster  # Its server is a whole URL, with no credentials in it and no final slash.
    user: User
    user_entry: tuple[Path, str] | None = None  # The user's file and name, to save new tokens in.


def find_access(flags: ClusterFlags) -> Access:
    """Raises InputError, with a text that never quotes credentials."""
    paths = flags.kubeconfig or os.environ.get("KUBECONFIG") or "~/.kube/config"
    kubeconfig = read_kubeconfig(paths)
    is_chosen = flags.context or flags.cluster or kubeconfig.current_context
    if not kubeconfig.files and (flags.kubeconfig or is_chosen):
        raise _no_kubeconfig(paths)
    if is_chosen or flags.server:
        access = _from_kubeconfig(kubeconfig, flags)
    elif _is_in_a_pod():
        access = _from_service_account(flags)
    elif not kubeconfig.files:
        raise _no_kubeconfig(paths)
    elif not kubeconfig.contexts:
        raise InputError("this kubeconfig has no context", _origin(kubeconfig))
    else:
        cause = f"no context is current. Choose one with --context{_hint('', kubeconfig.contexts)}"
        raise InputError(cause, _origin(kubeconfig))
    return _with_flags(access, flags)


def _no_kubeconfig(paths: str) -> InputError:
    cause = "there is no kubeconfig here. Name one with --kubeconfig"
    if os.environ.get("KUBERNETES_SERVICE_HOST"):
        cause += ", or mount the pod's service account token"
    return InputError(cause, Origin(paths))


def _from_kubeconfig(kubeconfig: Kubeconfig, flags: ClusterFlags) -> Access:
    def entry(sort: str, name: str, entries: Mapping[str, _Entry]) -> _Entry:
        if name in entries:
            return entries[name]
        cause = f"there is no {sort} named {quoted(name)}{_hint(name, entries)}"
        raise InputError(cause, _origin(kubeconfig))

    name = flags.context or kubeconfig.current_context
    context = entry("context", name, kubeconfig.contexts) if name else Context()

    cluster_name = flags.cluster or context.cluster
    if flags.server and not flags.cluster:
        cluster = kubeconfig.clusters.get(cluster_name, Cluster())
    else:
        cluster = entry("cluster", cluster_name, kubeconfig.clusters)
    server = flags.server or cluster.server
    if not server:
        raise InputError(f"the cluster {quoted(cluster_name)} has no server", _origin(kubeconfig))

    # A context may name a user that no file has, as long as nothing is needed of that user.
    user_name = flags.user or context.user
    needs_a_user = server.startswith("https:") and not (flags.token or flags.client_certificate)
    if flags.user or (user_name and needs_a_user):
        user = entry("user", user_name, kubeconfig.users)
    else:
        user = kubeconfig.users.get(user_name, User())
    file = kubeconfig.file_of_user.get(user_name)

    return Access(
        name=flags.cluster or address_of(flags.server) or name,
        context=name,
        holder=f"user {quoted(flags.user)}" if flags.user else f"context {quoted(name)}",
        namespace=context.namespace or _pods_namespace(),
        cluster=cluster,
        user=user,
        user_entry=(file, user_name) if file else None,
    )


def _origin(kubeconfig: Kubeconfig) -> Origin:
    return Origin(os.pathsep.join(map(str, kubeconfig.files)))


def _hint(name: str, entries: Mapping[str, object]) -> str:
    names = list(entries)
    # Cloud providers' names are long, and people type the end of one.
    near = [each for each in names if name and name in each]
    near = near or difflib.get_close_matches(name, names)
    if near:
        return f"; did you mean {' or '.join(near[:3])}?"
    return f"; there {'is' if len(names) == 1 else 'are'} {listed(names, 5)}" if names else ""


def _is_in_a_pod() -> bool:
    has_a_service = os.environ.get("KUBERNETES_SERVICE_HOST")
    return bool(has_a_service) and (SERVICE_ACCOUNT / "token").is_file()


def _pods_namespace() -> str:
    """The namespace of the pod that this runs in, or else the default one."""
    if not _is_in_a_pod():
        return DEFAULT_NAMESPACE
    file = SERVICE_ACCOUNT / "namespace"
    mounted = read_file(file).decode(errors="replace").strip() if file.is_file() else ""
    return os.environ.get("POD_NAMESPACE") or mounted or DEFAULT_NAMESPACE


def _from_service_account(flags: ClusterFlags) -> Access:
    host = os.environ["KUBERNETES_SERVICE_HOST"]
    port = os.environ.get("KUBERNETES_SERVICE_PORT") or "443"
    server = f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"
    cluster = Cluster(server, certificate_authority=str(SERVICE_ACCOUNT / "ca.crt"))
    if flags.user:
        raise InputError("--user needs a context or a cluster. Choose one with --context")
    user = User(token_file=str(SERVICE_ACCOUNT / "token"))
    return Access("in-cluster", "", "the pod's service account", _pods_namespace(), cluster, user)


def _with_flags(access: Access, flags: ClusterFlags) -> Access:
    url = _server_url(flags.server or access.cluster.server)
    cluster = replace(access.cluster, server=url.url, **_cluster_fields(flags))
    user = replace(access.user, **_user_fields(flags))
    if (user.as_uid or user.as_groups or user.as_user_extra) and not user.as_user:
        raise InputError("acting as a group or a UID needs a user too. Name one with --as")
    # kubectl sends no credentials over plain HTTP, and `kubectl proxy` would pass them on.
    if url.scheme == "http" and (flags.server or not is_loopback(url.host or "")):
        user = User(
            as_user=user.as_user,
            as_uid=user.as_uid,
            as_groups=user.as_groups,
            as_user_extra=user.as_user_extra,
        )
    has_no_holder = flags.server and not (access.context or flags.user)
    is_from_flags = flags.token or flags.client_certificate or has_no_holder
    return access._replace(
        holder="the command line" if is_from_flags else access.holder,
        namespace=flags.namespace or access.namespace,
        cluster=cluster,
        user=user,
    )


def _server_url(server: str) -> Url:
    try:
        url = parse_url(server.strip() if "://" in server else f"http://{server.strip()}")
    except LocationParseError:
        url = Url()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"the server {quoted(address_of(server))} is not an https:// URL")
    return Url(url.scheme, host=url.host, port=url.port, path=(url.path or "").rstrip("/"))


def _cluster_fields(flags: ClusterFlags) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if flags.certificate_authority and flags.insecure_skip_tls_verify:
        raise InputError("give --certificate-authority or --insecure-skip-tls-verify, and not both")
    if flags.certificate_authority or flags.insecure_skip_tls_verify:
        fields["certificate_authority"] = expanded(flags.certificate_authority)
        fields["certificate_authority_data"] = ""
        fields["insecure_skip_tls_verify"] = flags.insecure_skip_tls_verify
    if flags.tls_server_name or flags.server:  # The kubeconfig's name was for its own server.
        fields["tls_server_name"] = flags.tls_server_name
    return fields


def _user_fields(flags: ClusterFlags) -> dict[str, Any]:
    impersonation = {"as_user": flags.as_user, "as_uid": flags.as_uid, "as_groups": flags.as_groups}
    fields: dict[str, Any] = {name: value for name, value in impersonation.items() if value}
    if flags.token:
        fields.update(token=flags.token, token_file="")
    if flags.client_certificate:
        certificate = expanded(flags.client_certificate)
        fields.update(client_certificate=certificate, client_certificate_data="")
    if flags.client_key:
        fields.update(client_key=expanded(flags.client_key), client_key_data="")
    return fields
