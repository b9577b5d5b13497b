"""What a command line says about how to reach a cluster."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ClusterFlags:
    """kubectl's flags of the same names. Each that is given wins over the kubeconfig."""

    kubeconfig: str = ""
    context: str = ""
    cluster: str = ""
    user: str = ""
    namespace: str = ""
    server: str = ""
    certificate_authority: str = ""
    insecure_skip_tls_verify: bool = False
    tls_server_name: str = ""
    token: str = field(default="", repr=False)
    client_certificate: str = ""
    client_key: str = ""
    as_user: str = ""
    as_uid: str = ""
    as_groups: tuple[str, ...] = ()
    request_timeout: float | None = None  # In seconds, where 0 is no limit.
