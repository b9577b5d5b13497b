"""Calls an extender, within limits of time and size."""

from schedviz import outbound
from schedviz.scheduler.framework.extender import ExtenderError

MAX_REPLY_BYTES = 64 * 2**20
MAX_TIMEOUT_SECONDS = 30.0


def post(prefix: str, verb: str, body: bytes, timeout: float) -> bytes:
    url = f"{prefix}/{verb}"
    try:
        reply = outbound.post_json(url, body, timeout, MAX_REPLY_BYTES)
    except outbound.ERRORS as error:
        raise ExtenderError(f"{url} did not answer: {error}") from None
    if reply.status != 200:
        raise ExtenderError(f"failed {verb} with extender at URL {url}, code {reply.status}")
    if not reply.is_whole:
        raise ExtenderError(f"{url} sent more than the limit of {MAX_REPLY_BYTES:,} bytes")
    return reply.content
