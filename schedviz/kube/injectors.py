"""The labels and annotations that ask a well-known webhook to add containers to new pods."""

from collections.abc import Mapping

_SWITCHES = {
    "istio-injection": "Istio",
    "istio.io/rev": "Istio",
    "sidecar.istio.io/inject": "Istio",
    "linkerd.io/inject": "Linkerd",
    "kuma.io/sidecar-injection": "Kuma",
    "consul.hashicorp.com/connect-inject": "Consul",
    "vault.hashicorp.com/agent-inject": "Vault",
    "dapr.io/enabled": "Dapr",
    "sidecar.opentelemetry.io/inject": "OpenTelemetry",
    "appmesh.k8s.aws/sidecarInjectorWebhook": "App Mesh",
    "gke-gcsfuse/volumes": "Cloud Storage FUSE",
}
_OFF = ("false", "disabled")
# The containers that each is known to add.
_CONTAINERS = {
    "Istio": "istio-proxy istio-init istio-validation",
    "Linkerd": "linkerd-proxy linkerd-init linkerd-network-validator",
    "Kuma": "kuma-sidecar kuma-init kuma-validation",
    "Consul": "consul-dataplane consul-connect-inject-init envoy-sidecar",
    "Vault": "vault-agent vault-agent-init",
    "Dapr": "daprd",
    "OpenTelemetry": "otc-container",
    "Cloud Storage FUSE": "gke-gcsfuse-sidecar gke-gcsfuse-metadata-prefetch",
}
_BY_CONTAINER = {name: each for each, names in _CONTAINERS.items() for name in names.split()}

ANNOTATIONS = frozenset(_SWITCHES)
MESHES = frozenset(("Istio", "Linkerd"))  # They leave alone a pod on the host's network.


def switches(*settings: Mapping[str, str]) -> dict[str, bool]:
    """Whether each injector that is named is turned on.

    Given a namespace's labels and annotations, and then a pod's, which override them.
    """
    if all(map(ANNOTATIONS.isdisjoint, settings)):
        return {}
    return {
        injector: each[key] not in _OFF
        for each in settings
        for key, injector in reversed(_SWITCHES.items())
        if key in each
    }


def injectors_for(*settings: Mapping[str, str]) -> list[str]:
    return [injector for injector, is_on in switches(*settings).items() if is_on]


def injector_of(container: str) -> str:
    """Empty if no well-known injector adds a container of this name."""
    return _BY_CONTAINER.get(container, "")
