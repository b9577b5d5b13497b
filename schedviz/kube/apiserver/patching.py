"""Strategic merge patches, as `kubectl patch` applies them."""

from typing import Any

from schedviz.kube.errors import FieldError

# Lists whose items are merged by a key. Any other list is replaced whole.
MERGE_KEYS = {
    "containers": "name",
    "initContainers": "name",
    "volumes": "name",
    "schedulingGates": "name",
    "resourceClaims": "name",
    "drivers": "name",
    "ports": "containerPort",
    "topologySpreadConstraints": "topologyKey",
    "conditions": "type",
}


def patched(original: Any, patch: Any, path: str = "") -> Any:
    if isinstance(patch, dict):
        keep = isinstance(original, dict) and patch.get("$patch") != "replace"
        merged = dict(original) if keep else {}
        for key, value in patch.items():
            if value is None or (isinstance(value, dict) and value.get("$patch") == "delete"):
                merged.pop(key, None)
            elif key != "$patch":
                merged[key] = patched(merged.get(key), value, f"{path}.{key}".lstrip("."))
        return merged
    key = MERGE_KEYS.get(path.rpartition(".")[2])
    # kubectl ignores an empty list here, but whoever writes one means to clear it.
    if isinstance(patch, list) and patch and key:
        return _merged_list(list(original or ()), patch, key, path)
    return patch


def _merged_list(items: list[Any], patch: list[Any], key: str, path: str) -> list[Any]:
    directive = {"$patch": "replace"}
    if directive in patch:
        return [item for item in patch if item != directive]
    for index, change in enumerate(patch):
        if not isinstance(change, dict) or key not in change:
            raise FieldError(f"{path}[{index}].{key}", "this is needed to say which item to change")
        place = next((i for i, item in enumerate(items) if item.get(key) == change[key]), None)
        if change.get("$patch") == "delete":
            items = [item for item in items if item.get(key) != change[key]]
        elif place is None:
            items.append(patched(None, change, f"{path}[{index}]"))
        else:
            items[place] = patched(items[place], change, f"{path}[{index}]")
    return items
