"""Writes objects as YAML in kubectl's style. Reading the text gives the same values."""

from typing import Any

import yaml

from schedviz.kube.custom import Vocabulary
from schedviz.kube.dumping import as_document
from schedviz.kube.meta import Object
from schedviz.kube.reading.yaml_scalars import plain_scalar

_TEXT = "tag:yaml.org,2002:str"
_NEVER_FOLDED = 2**30


def as_yaml(value: Object | dict[str, Any], vocabulary: Vocabulary | None = None) -> str:
    """`vocabulary` gives the apiVersion of a plugin's own kind."""
    if isinstance(value, Object):
        value = as_document(value, vocabulary or Vocabulary())
    return yaml.dump(
        value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_FOLDED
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
