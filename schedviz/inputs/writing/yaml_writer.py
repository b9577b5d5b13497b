"""Writes objects as YAML in kubectl's style. Reading the text gives the same values."""

from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from schedviz.inputs.parsing.yaml_scalars import plain_scalar
from schedviz.inputs.writing.dumps import as_document
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.custom import Vocabulary
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.meta import Object

_TEXT = "tag:yaml.org,2002:str"
_NEVER_FOLDED = 2**30


def as_yaml(value: Object | dict[str, Any], vocabulary: Vocabulary | None = None) -> str:
    """The value as one YAML document. `vocabulary` gives the apiVersion of a plugin's own kind."""
    if isinstance(value, Object):
        value = as_document(_without_defaults(value), vocabulary or Vocabulary())
    return yaml.dump(
        value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_FOLDED
    )


def catalog_as_yaml(catalog: InstanceCatalog) -> str:
    """As `as_yaml`, but with each list of zones on one line."""
    document = as_document(catalog, Vocabulary())
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, width=_NEVER_FOLDED, default_flow_style=None
    )


def as_one_line(value: dict[str, Any] | list[Any]) -> str:
    """In flow style, such as `{nodes: [a1, a2]}`."""
    text: str = yaml.dump(
        value, Dumper=_Dumper, sort_keys=False, width=_NEVER_FOLDED, default_flow_style=True
    )
    return text.strip()


def _without_defaults(value: Any) -> Any:
    """msgspec leaves out a struct that is the default, but not one that only equals it."""
    if type(value) is tuple:
        return tuple(map(_without_defaults, value))
    if not isinstance(value, Struct):
        return value
    given = ((field, getattr(value, field.name)) for field in fields_of(type(value)).values())
    return replace(
        value,
        **{
            f.name: f.default if each == f.default else _without_defaults(each) for f, each in given
        },
    )


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML and kubectl each read some words as other than text, and they are not the same.
        is_text = plain_scalar(text) == text and text not in ("y", "Y", "n", "N")
        tag = self.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
        is_bare = is_text and tag == _TEXT and text.isascii() and text.isprintable()
        return self.represent_scalar(_TEXT, text, None if is_bare else '"')


_Dumper.add_representer(str, _Dumper.represent_text)
