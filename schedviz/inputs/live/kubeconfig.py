"""Reads kubeconfig files, and merges them as kubectl does. No error quotes a credential."""

import base64
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from schedviz.kube.errors import InputError, Origin

LARGEST_FILE = 16 * 2**20


class _Fields(msgspec.Struct, rename="kebab", frozen=True):
    """A part of a kubeconfig, with the file's own names for its fields."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"


class Extension(_Fields, frozen=True):
    """What another program keeps with a cluster."""

    name: str = ""
    extension: Any = None


class Cluster(_Fields, frozen=True):
    """Where an API server is, and how to know it."""

    server: str = ""
    tls_server_name: str = ""
    insecure_skip_tls_verify: bool = False
    certificate_authority: str = ""
    certificate_authority_data: str = ""
    proxy_url: str = ""
    disable_compression: bool = False
    extensions: tuple[Extension, ...] = ()


class Variable(_Fields, frozen=True):
    """An environment variable for a credential plugin."""

    name: str
    value: str = ""


class Exec(_Fields, rename="camel", frozen=True):
    """How to run a credential plugin."""

    command: str = ""
    args: tuple[str, ...] = ()
    env: tuple[Variable, ...] = ()
    api_version: str = ""
    install_hint: str = ""
    provide_cluster_info: bool = False
    interactive_mode: str = ""


class AuthProvider(_Fields, frozen=True):
    """A way to sign in that is built into kubectl. Only `oidc` is left."""

    name: str = ""
    config: dict[str, str] = {}


class User(_Fields, frozen=True):
    """Credentials or how to get them, and whom to act as."""

    token: str = ""
    token_file: str = msgspec.field(default="", name="tokenFile")
    username: str = ""
    password: str = ""
    client_certificate: str = ""
    client_certificate_data: str = ""
    client_key: str = ""
    client_key_data: str = ""
    exec: Exec | None = None
    auth_provider: AuthProvider | None = None
    as_user: str = msgspec.field(default="", name="as")
    as_uid: str = ""
    as_groups: tuple[str, ...] = ()
    as_user_extra: dict[str, tuple[str, ...]] = {}

    @property
    def has_credentials(self) -> bool:
        certificate = self.client_certificate or self.client_certificate_data
        written = self.token or self.token_file or self.username or certificate
        return bool(written or self.exec or self.auth_provider)


class Context(_Fields, frozen=True):
    """The names of a cluster, a user and a namespace."""

    cluster: str = ""
    user: str = ""
    namespace: str = ""


class _Named(_Fields, frozen=True):
    name: str = ""
    cluster: Cluster = Cluster()
    user: User = User()
    context: Context = Context()


class _File(_Fields, frozen=True):
    current_context: str = ""
    clusters: tuple[_Named, ...] = ()
    users: tuple[_Named, ...] = ()
    contexts: tuple[_Named, ...] = ()


@dataclass
class Kubeconfig:
    """The entries of some files by name, with the paths in them made absolute."""

    files: list[Path] = field(default_factory=list)
    current_context: str = ""
    clusters: dict[str, Cluster] = field(default_factory=dict)
    users: dict[str, User] = field(default_factory=dict)
    contexts: dict[str, Context] = field(default_factory=dict)
    file_of_user: dict[str, Path] = field(default_factory=dict)


def read_kubeconfig(paths: str) -> Kubeconfig:
    """`paths` is a list as in $KUBECONFIG. The first file to have a name gives its whole entry."""
    merged = Kubeconfig()
    # A file that is named after an EKS cluster has colons in its name.
    names = [paths] if _exists(paths) else paths.split(os.pathsep)
    for name in dict.fromkeys(filter(_exists, names)):
        path = Path(expanded(name))
        file = _typed(read_document(path), path)
        folder = path.absolute().parent
        merged.files.append(path)
        merged.current_context = merged.current_context or file.current_context
        for each in file.clusters:
            merged.clusters.setdefault(each.name, _cluster_in(folder, each.cluster))
        for each in file.users:
            merged.users.setdefault(each.name, _user_in(folder, each.user))
            merged.file_of_user.setdefault(each.name, path)
        for each in file.contexts:
            merged.contexts.setdefault(each.name, each.context)
    return merged


def expanded(path: str) -> str:
    """With the home folder for a ~, which a shell leaves in --kubeconfig=~/file."""
    return os.path.expanduser(path)  # noqa: PTH111, since Path's raises for an unknown user.


def _exists(path: str) -> bool:
    return os.path.exists(expanded(path))  # noqa: PTH110, since Path's raises in a closed folder.


class _Loader(yaml.CSafeLoader):
    """Reads a date as text, as kubectl does."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def read_document(path: Path) -> Any:
    """A file's first document, which is all that kubectl reads. It is None for an empty file."""
    try:
        return next(yaml.load_all(read_file(path), _Loader), None)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        origin = Origin(str(path), mark.line + 1 if mark else 0)
        raise InputError("this kubeconfig is not valid YAML", origin) from None


def read_file(path: Path) -> bytes:
    """A kubeconfig, or a file that one names."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "this is not the name of a file"
        raise InputError(cause.lower(), Origin(str(path))) from None
    if len(content) > LARGEST_FILE:
        cause = f"a kubeconfig and its files may have at most {LARGEST_FILE // 2**20} MiB each"
        raise InputError(cause, Origin(str(path)))
    return content


def data_or_file(data: str, path: str, field_name: str) -> bytes:
    """The content of a pair of fields such as `client-key-data` and `client-key`."""
    if not data:
        return read_file(Path(path)) if path else b""
    try:
        return base64.b64decode("".join(data.split()), validate=True)
    except ValueError:
        raise InputError(f"the kubeconfig's {field_name}-data is not base64") from None


def _typed(document: Any, path: Path) -> _File:
    if not isinstance(document, dict | None):
        raise InputError("this is not a kubeconfig", Origin(str(path)))
    try:
        return msgspec.convert(_without_nulls(document or {}), _File)
    except (msgspec.ValidationError, RecursionError) as error:  # Its text has types, and no values.
        fault, _, place = str(error).replace("`", "").partition(" - at $.")
        raise InputError(fault[0].lower() + fault[1:], Origin(str(path)), field=place) from None


def _without_nulls(value: Any) -> Any:
    """kubectl and the clouds' tools write `null` for an empty list."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_without_nulls(each) for each in value if each is not None]
    return value


def _cluster_in(folder: Path, cluster: Cluster) -> Cluster:
    return replace(cluster, certificate_authority=_path_in(folder, cluster.certificate_authority))


def _user_in(folder: Path, user: User) -> User:
    plugin = user.exec
    if plugin and Path(plugin.command).name != plugin.command:  # A bare name is sought on PATH.
        plugin = replace(plugin, command=_path_in(folder, plugin.command))
    return replace(
        user,
        token_file=_path_in(folder, user.token_file),
        client_certificate=_path_in(folder, user.client_certificate),
        client_key=_path_in(folder, user.client_key),
        exec=plugin,
    )


def _path_in(folder: Path, path: str) -> str:
    return os.path.normpath(folder / path) if path else ""
