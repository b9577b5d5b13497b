"""A message as the JSON that is sent: Slack's fields beside those of Standard Webhooks."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from html import escape
from typing import Any, NamedTuple

from schedviz.live.models import Delivery
from schedviz.live.pages.times import rfc3339
from schedviz.words import shortened

MOST_ITEMS = 8
# Slack takes 3,000 characters in a block, and escaping can make five of one.
_LONGEST_TEXT = 500


class Item(NamedTuple):
    """One workload or risk of a message."""

    title: str
    link: str
    text: str


class Message(NamedTuple):
    """What a webhook is told. `note` follows the items, and `data` is for programs."""

    type: Delivery.Type
    title: str
    link: str
    data: dict[str, Any]
    items: Sequence[Item] = ()
    note: str = ""


def payload_of(message: Message, time: datetime) -> str:
    fields = {
        "type": message.type,
        "timestamp": rfc3339(time),
        "data": message.data,
        # Slack shows the blocks, and keeps this for notifications.
        "text": "\n".join(_lines(message)),
        "mrkdwn": False,
        "blocks": list(_blocks(message)),
        "unfurl_links": False,
    }
    return json.dumps(fields, separators=(",", ":"))


def short(text: str) -> str:
    return shortened(text, _LONGEST_TEXT)


def _lines(message: Message) -> Iterator[str]:
    yield _escaped(message.title)
    for item in message.items:
        yield f"• {_escaped(item.title)}: {_escaped(item.text)}"
    if message.note:
        yield _escaped(message.note)
    yield escape(message.link, quote=False)


def _blocks(message: Message) -> Iterator[dict[str, Any]]:
    yield _link_block("*{}*", message.title, message.link)
    for item in message.items:
        yield _link_block("{}", item.title, item.link)
        yield {"type": "context", "elements": [_plain_text(item.text)]}
    if message.note:
        yield {"type": "section", "text": _plain_text(message.note)}


def _link_block(style: str, title: str, link: str) -> dict[str, Any]:
    """`verbatim` keeps Slack from making mentions of words such as @here."""
    markup = style.format(f"<{escape(link, quote=False)}|{_escaped(title)}>")
    return {"type": "section", "text": {"type": "mrkdwn", "text": markup, "verbatim": True}}


def _plain_text(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escaped(text), "emoji": False}


def _escaped(text: str) -> str:
    """Slack's mentions and links are written with <, > and &."""
    return escape(short(text), quote=False)
