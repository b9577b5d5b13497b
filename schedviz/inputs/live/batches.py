"""What a watcher sends after its dump, and how the server reads it."""

from typing import Annotated, Any, Literal
from uuid import UUID

import msgspec
from msgspec import Meta, Struct

from schedviz.inputs.live.deltas import Delta
from schedviz.inputs.parsing.parts import too_deep
from schedviz.inputs.readers.event_reader import pruned_event
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.inputs.readers.salvage import read_observed
from schedviz.kube.custom import Vocabulary
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Time
from schedviz.words import printable

MAX_BATCH_BYTES = 16 * 2**20  # Unpacked.
MAX_BATCH_DELTAS = 10_000
MAX_BATCH_GAPS = 100

_Line = Annotated[str, Meta(max_length=2000, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]


class SentDelta(Struct, frozen=True):
    """One object that was written, as a dump would have it, or with no `object`, deleted."""

    time: Time
    kind: _Line
    key: _Line
    object: dict[str, Any] | None = None


class SentGap(Struct, frozen=True):
    """A span in which the watcher did not see the cluster, or some kind of it, and why."""

    start: Time
    end: Time
    cause: _Line


class Batch(Struct, frozen=True, rename="camel", kw_only=True):
    """The deltas that a watcher has seen since its last batch."""

    format: Literal[1] = 1
    stream: UUID
    sequence: Annotated[int, Meta(ge=1, le=2**62)]
    observed_at: Time  # Up to when every watch is known to have caught up.
    deltas: Annotated[list[SentDelta], Meta(max_length=MAX_BATCH_DELTAS)] = []
    gaps: Annotated[list[SentGap], Meta(max_length=MAX_BATCH_GAPS)] = []


def read_batch(text: str) -> Batch:
    """Raises InputError."""
    try:
        return msgspec.json.decode(text, type=Batch)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise InputError(f"this is not a batch that this server reads: {error}") from None
    except RecursionError:
        raise InputError(too_deep()) from None


def deltas_of(batch: Batch, vocabulary: Vocabulary) -> tuple[list[Delta], list[SentGap]]:
    """Pruned and checked again, whatever the watcher did, with the batch's gaps. Raises InputError.

    A kind that is not read is left out, as it is from a dump. A watcher of another release may
    send an object that cannot be read. That is left out too, and is one more gap.
    """
    reader = ObjectReader(vocabulary)
    kinds = {Event.__name__, *(each.__name__ for each in reader.kinds)}
    deltas = []
    unread: list[SentGap] = []
    for sent in batch.deltas:
        if sent.kind not in kinds:
            continue
        if sent.object is None:
            deltas.append(Delta(sent.time, sent.kind, sent.key, None))
            continue
        try:
            found = _read(sent.object, sent.kind, reader)
        except FieldError as error:
            cause = printable(f"The server could not read {sent.kind} {sent.key}: {error}.")
            unread.append(SentGap(sent.time, sent.time, cause))
            continue
        except RecursionError:
            raise InputError(too_deep()) from None
        if found:
            deltas.append(Delta.writing(found, sent.time))
    return deltas, [*batch.gaps, *unread[:1]]


def _read(content: dict[str, Any], kind: str, reader: ObjectReader) -> ClusterObject | None:
    if kind == Event.__name__:
        return pruned_event(content)
    return read_observed(content | {"kind": kind}, reader.kind_named(kind), reader)[0]
