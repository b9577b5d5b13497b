"""Recognises the hooks that `helm template` prints, but that installing or upgrading does not run."""

from typing import Any

from schedviz.inputs.parsing.documents import creation_time, value_at

_TESTS = {"test", "test-success", "test-failure"}
_WHEN_DEPLOYING = {"pre-install", "post-install", "pre-upgrade", "post-upgrade"}


def idle_hook(content: Any) -> str:
    """The name under which it is counted as skipped, or nothing for what Helm would create."""
    written = value_at(content, "metadata", "annotations", "helm.sh/hook")
    if not isinstance(written, str) or creation_time(content):
        return ""
    hooks = {each.strip().lower() for each in written.split(",")}
    if hooks & _WHEN_DEPLOYING:
        return ""
    return "HelmTest" if hooks & _TESTS else "HelmHook"
