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

ANNOTATIONS = frozenset(_SWITCHES)


def injectors_for(*settings: Mapping[str, str]) -> list[str]:
    """Given a namespace's labels and annotations, and then a pod's, which override them."""
    if all(map(ANNOTATIONS.isdisjoint, settings)):
        return []
    is_on = {
        injector: each[key] not in _OFF
        for each in settings
        for key, injector in reversed(_SWITCHES.items())
        if key in each
    }
    return [injector for injector, on in is_on.items() if on]
