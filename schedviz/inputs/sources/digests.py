"""SHA-256 digests of files as they were given, so that the gate's report can be tied to its input."""

import hashlib
from collections.abc import Iterator
from typing import IO, cast

from schedviz.inputs.sources.files import PIECE, Source, SourceReader
from schedviz.inputs.sources.layouts import is_manifest


class DigestingReader(SourceReader):
    """A SourceReader that also takes the digest of each file that it reads."""

    def __init__(self) -> None:
        super().__init__()
        self.digests: list[tuple[str, str]] = []  # Names and digests, of the files read so far.

    def read(self, name: str, stream: IO[bytes], named_by_user: bool = True) -> Iterator[Source]:
        hashed = _Hashed(stream)
        yield from super().read(name, cast(IO[bytes], hashed), named_by_user)
        if named_by_user or is_manifest(name):
            while hashed.read(PIECE):  # An archive's reader may stop before its padding.
                pass
            self.digests.append((name, hashed.sha256.hexdigest()))


class _Hashed:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.sha256 = hashlib.sha256()

    def read(self, size: int) -> bytes:
        data = self._stream.read(size)
        self.sha256.update(data)
        return data
