"""The batches that a server has not yet stored."""

import threading
import zlib
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

import msgspec
from msgspec.structs import replace

from schedviz.inputs.live.batches import Batch, SentDelta, SentGap
from schedviz.inputs.live.deltas import Delta
from schedviz.inputs.writing.dumps import as_document
from schedviz.kube.custom import Vocabulary

MOST_HELD_BYTES = 128 * 2**20  # Compressed.
FULL_BATCH_DELTAS = 1000
FULL_BATCH_BYTES = 2 * 2**20  # Compressed, it passes a proxy's usual limit of 1 MiB.

_NO_STREAM = UUID(int=0)  # The server names the stream when it takes the dump, which may be later.


class Outbox:
    """Numbered batches, compressed and in order. One thread adds them, and another sends them."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._held: deque[bytes] = deque()
        self._size = 0
        self._sequence = 0
        self._added = threading.Condition()

    def __len__(self) -> int:
        return len(self._held)

    @property
    def is_full(self) -> bool:
        return self._size > MOST_HELD_BYTES

    def add(self, deltas: list[Delta], gaps: list[SentGap], observed_at: datetime) -> None:
        """The gaps go first, so that the server knows of one before it gets the deltas in it."""
        *earlier, last = self._split(deltas)
        for part in (*earlier, last):
            self._sequence += 1
            batch = Batch(
                stream=_NO_STREAM,
                sequence=self._sequence,
                observed_at=observed_at if part is last else part[-1].time,
                deltas=part,
                gaps=gaps,
            )
            gaps = []
            content = zlib.compress(msgspec.json.encode(batch))
            with self._added:
                self._held.append(content)
                self._size += len(content)
                self._added.notify()

    def first(self, stream: UUID, seconds: float = 0) -> Batch | None:
        """Waits so long for one. It stays the first until it is marked as stored."""
        with self._added:
            if not self._added.wait_for(self.__len__, seconds):
                return None
        batch = msgspec.json.decode(zlib.decompress(self._held[0]), type=Batch)
        return replace(batch, stream=stream)

    def mark_stored(self) -> None:
        with self._added:
            self._size -= len(self._held.popleft())

    def _split(self, deltas: list[Delta]) -> Iterator[list[SentDelta]]:
        part: list[SentDelta] = []
        size = 0
        for delta in deltas:
            if len(part) >= FULL_BATCH_DELTAS or size >= FULL_BATCH_BYTES:
                yield part
                part = []
                size = 0
            document = as_document(delta.object, self._vocabulary) if delta.object else None
            part.append(SentDelta(delta.time, delta.kind, delta.key, document))
            size += len(msgspec.json.encode(document))
        yield part
