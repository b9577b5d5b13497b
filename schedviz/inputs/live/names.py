"""The names of live clusters."""

import hashlib
import re

NAME_PATTERN = r"^[A-Za-z0-9]([A-Za-z0-9._-]{0,61}[A-Za-z0-9])?$"
NAME_RULE = (
    "Use up to 63 letters, digits, dots, hyphens and underscores, with no mark at either end."
)

_EKS_ARN = re.compile(r"arn:[\w-]+:eks:(?P<region>[\w-]+):(?P<account>\d+):cluster/(?P<name>.+)")


def is_live_name(text: str) -> bool:
    return bool(re.fullmatch(NAME_PATTERN, text))


def live_name_for(context: str) -> str:
    """A name like the context's. It keeps what tells one cluster from another."""
    if arn := _EKS_ARN.fullmatch(context):
        context = "{name}.{region}.{account}".format_map(arn)
    name = re.sub(r"[^A-Za-z0-9._-]+", "-", context).strip("._-")
    if is_live_name(name) and context.isascii():
        return name
    digest = hashlib.sha256(context.encode(errors="replace")).hexdigest()[:8]
    return f"{name[:54].rstrip('._-') or 'cluster'}-{digest}"
