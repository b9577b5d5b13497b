"""Prunes the messages in Events and statuses, each by who wrote it and what it can hold."""

import re
from collections.abc import Callable

from schedviz.inputs.pruning.denials import pruned_denial
from schedviz.kube.credentials import OMITTED, clean_message

LONGEST_MESSAGE = 1024
_LONGEST_READ = 8 * LONGEST_MESSAGE

Pruner = Callable[[str], str]

_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
# Whatever follows these is a command line, its input or output, or a whole structure.
_REST = re.compile(
    r"(?:\b(?:Mounting command|arguments|args|argv|options|stdin\w*|exec|env|environment)\b"
    r"|(?=\{)).*",
    re.IGNORECASE,
)
_URL = re.compile(r"\b([a-z][a-z0-9]{1,10}://)(?:[^\s/\"]*@)?([^\s/?\"]*)[^\s\"]*")
_USER = re.compile(r"(?<![^\s\"/:@])[^\s\"/:@]+:[^\s\"/@]{1,500}@(?!sha\d)")
_SETTING = re.compile(r"(?<![\w.-])(?!(?:type|name|volumes)=)([\w.-]+)=(?:\"[^\"]*\"|\S+)")
_CREDENTIAL = re.compile(
    r"((?:password|passwd|token|credentials?|key|secret|bearer|authorization)\b\"?:? )"
    r"(?!failed|unexpected|not |for |from |is |in |\S+ (?:not found|in (?:Secret|ConfigMap))|[45]\d\d )"
    r"(?:bearer |basic )?(?:\"[^\"]*\"|\S*[^\s,])",
    re.IGNORECASE,
)
_CLOUD_ID = re.compile(
    r"\barn:\S*[^\s,.]|/subscriptions/\S*[^\s,.]|\bprojects/\S*[^\s,.]"
    r"|\b[a-z]{1,6}-[0-9a-f]{8,17}\b(?!-)|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b"
    r"|\b\d{12}\b|(?<![\w-])[\w-]{100,}"
)
_QUOTED = re.compile(r"(?<!\w)(\w*+)([ =:]{0,3})(\"[^\"]*\"|(?<!\w)'[^']*')")
_BEFORE_A_NAME = re.compile(
    r"volume|image|reference|name|secret|configmap|class|io|sandbox|network|type|pod|node|claim"
    r"|provisioner|driver|container|for|tag|get|head|post",
    re.IGNORECASE,
)


def one_line(text: str) -> str:
    """The text with a space for each run of line breaks and control characters."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in _COLOUR.sub("", text))
    return " ".join(text.split())


def as_written(message: str) -> str:
    """For a scheduler, a kubelet's admission or a queue. A scheduler may quote an extender's URL."""
    return _shortened(clean_message(one_line(message[:_LONGEST_READ])))


def of_admission(message: str) -> str:
    """For the API server's refusal to create something."""
    lines = map(one_line, message[:_LONGEST_READ].splitlines())
    return _shortened(one_line(pruned_denial(clean_message("\n".join(lines)))))


def of_driver(message: str) -> str:
    """For a container runtime, a registry, a cloud or a storage or network driver."""
    text = _REST.sub(OMITTED, clean_message(one_line(message[:_LONGEST_READ])))
    text = _URL.sub(r"\1\2", text)
    text = _USER.sub(f"{OMITTED}@", text)
    text = _SETTING.sub(rf"\1={OMITTED}", text)
    text = _CREDENTIAL.sub(rf"\1{OMITTED}", text)
    return _shortened(_QUOTED.sub(_only_names, text))


def of_cloud(message: str) -> str:
    """For a cloud's refusal to launch a node, which may name an account, a role or a network."""
    return of_driver(_CLOUD_ID.sub(OMITTED, message[:_LONGEST_READ]))


def _only_names(quoted: re.Match[str]) -> str:
    word, gap, text = quoted.groups()
    is_name = _BEFORE_A_NAME.fullmatch(word.lower().removeprefix("storage")) and " " not in text
    return quoted[0] if is_name else f"{word}{gap}{OMITTED}"


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_MESSAGE:
        return text
    whole_words = text[: LONGEST_MESSAGE - len(OMITTED)].rpartition(" ")[0]
    return f"{whole_words} {OMITTED}".lstrip()
