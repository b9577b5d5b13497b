"""The name that the program was started by, which its help and its messages use."""

import click

KUBECTL_PLUGIN = "kubectl schedviz"


def is_kubectl_plugin() -> bool:
    context = click.get_current_context(silent=True)
    return context is not None and context.find_root().info_name == KUBECTL_PLUGIN


def program_name() -> str:
    return KUBECTL_PLUGIN if is_kubectl_plugin() else "schedviz"


def in_own_name(text: str) -> str:
    """The text with each `schedviz COMMAND` in it as this user would type it."""
    return text.replace("`schedviz ", f"`{program_name()} ")
