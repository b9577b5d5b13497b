"""Finds a cluster and the credentials for it, as kubectl would."""

import difflib
import os
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from kubernetes.client import Configuration
from kubernetes.config import ConfigException, incluster_config
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger

from schedviz.inputs.live.exec_plugin import credentials_from
from schedviz.kube.errors import InputError, Origin, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.words import listed


class Access(NamedTuple):
    """The address of a cluster and the credentials for it, from one kubeconfig context."""

    context: str
    namespace: str
    configuration: Any  # The client's: the address, TLS settings and credentials.
    impersonation: list[tuple[str, str]]  # As headers.


def find_access(kubeconfig: str | None, context: str | None) -> Access:
    """Raises InputError, with a text that never quotes the kubeconfig's credentials."""
    paths = kubeconfig or os.environ.get("KUBECONFIG") or "~/.kube/config"
    if any(Path(path).expanduser().exists() for path in paths.split(os.pathsep) if path):
        try:
            return _from_kubeconfig(paths, context)
        except InputError:
            raise
        except Exception as error:  # The client checks nothing, so a bad file can raise anything.
            raise _unusable(error, paths) from None
    if not kubeconfig and not context and os.environ.get(incluster_config.SERVICE_HOST_ENV_NAME):
        return _from_service_account()
    raise InputError("there is no kubeconfig here. Name one with --kubeconfig", Origin(paths))


def _from_kubeconfig(paths: str, wanted: str | None) -> Access:
    files = KubeConfigMerger(paths)
    name = _choose_context(files, wanted)
    context = _entry(files, "context", name).value["context"]
    cluster = _entry(files, "cluster", context.get("cluster", "")).value["cluster"]
    if not cluster.get("server"):
        raise InputError(f"the cluster of context {quoted(name)} has no server", Origin(paths))
    user: dict[str, Any] = {}
    if context.get("user"):
        entry = _entry(files, "user", context["user"])
        user = dict(entry.value.get("user") or {})
        plugin = user.pop("exec", None)
        if plugin and not user.keys() & {"token", "tokenFile"}:
            user |= credentials_from(plugin, cluster, Path(entry.path).absolute().parent)
        # A copy, so that what the plugin gave is never saved to the file.
        entry.value = entry.value | {"user": user}
    configuration = Configuration()
    # An OIDC refresh token works once, so its successor must be saved, as kubectl does.
    loader = KubeConfigLoader(
        files.config, name, config_base_path=None, config_persister=files.save_changes
    )
    loader.load_and_set(configuration)
    if not cluster.get("proxy-url"):
        configuration.no_proxy = f"{configuration.no_proxy or ''},localhost,127.0.0.0/8,::1"
    namespace = context.get("namespace") or DEFAULT_NAMESPACE
    return Access(name, str(namespace), configuration, _impersonation(user))


def _choose_context(files: Any, wanted: str | None) -> str:
    # The first file to name one wins, as in kubectl. The client would take the last.
    current = (each.get("current-context") for each in files.config_files.values())
    if name := wanted or next(filter(None, current), None):
        return str(name)
    cause = f"no context is current. Choose one with --context{_choices(files, 'context', '')}"
    raise InputError(cause, Origin(os.pathsep.join(files.paths)))


def _entry(files: Any, sort: str, name: str) -> Any:
    for entry in files.config.value[f"{sort}s"]:
        if entry.value["name"] == name:
            return entry
    cause = f"there is no {sort} named {quoted(name)}{_choices(files, sort, name)}"
    raise InputError(cause, Origin(os.pathsep.join(files.paths)))


def _choices(files: Any, sort: str, name: str) -> str:
    names = [str(entry.value["name"]) for entry in files.config.value[f"{sort}s"]]
    # Cloud providers' names are long, and people type the end of one.
    near = [each for each in names if name and name in each]
    near = near or difflib.get_close_matches(name, names)
    if near:
        return f"; did you mean {' or '.join(near[:3])}?"
    return f"; there {'is' if len(names) == 1 else 'are'} {listed(names, 5)}" if names else ""


def _impersonation(user: dict[str, Any]) -> list[tuple[str, str]]:
    headers = [("Impersonate-User", user.get("as")), ("Impersonate-Uid", user.get("as-uid"))]
    headers += [("Impersonate-Group", group) for group in user.get("as-groups") or ()]
    return [(header, str(value)) for header, value in headers if value]


def _unusable(error: Exception, paths: str) -> InputError:
    """The texts of the parser's and the client's errors quote whole entries, tokens included."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        mark = error.problem_mark
        return InputError("this kubeconfig is not valid YAML", Origin(mark.name, mark.line + 1))
    if isinstance(error, OSError) and error.filename and error.strerror:
        return InputError(error.strerror.lower(), Origin(str(error.filename)))
    if isinstance(error, ConfigException) and str(error).startswith("File does not exist: "):
        cause = "a certificate or key file that this kubeconfig names does not exist"
        return InputError(cause, Origin(paths))
    cause = "this cannot be used as a kubeconfig. See whether `kubectl get nodes` works with it"
    return InputError(cause, Origin(paths))


def _from_service_account() -> Access:
    configuration = Configuration()
    try:
        incluster_config.load_incluster_config(configuration)
        namespace = Path(incluster_config.SERVICE_TOKEN_FILENAME).with_name("namespace").read_text()
    except (ConfigException, OSError) as error:
        cause = f"there is no kubeconfig, and the pod's service account cannot be used: {error}"
        raise InputError(cause) from None
    return Access("in-cluster", namespace.strip(), configuration, [])
