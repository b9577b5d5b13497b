"""Stored blocks: one byte of format version, then MessagePack under Zstandard."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
import zstandard

T = TypeVar("T")


class UnknownFormatError(Exception):
    """The block was written by a later release."""


class _Compression(threading.local):
    """Zstandard contexts are costly to make and unsafe to share between threads."""

    def __init__(self) -> None:
        self.compress = zstandard.ZstdCompressor(level=1).compress
        self.decompress = zstandard.ZstdDecompressor().decompress


_compression = _Compression()


class BlockFormat(Generic[T]):
    def __init__(
        self,
        content: type[T],
        version: int,
        enc_hook: Callable[[Any], Any] | None = None,
        dec_hook: Callable[[type, Any], Any] | None = None,
    ) -> None:
        self._version = version
        self._encoder = msgspec.msgpack.Encoder(enc_hook=enc_hook)
        self._decoder = msgspec.msgpack.Decoder(content, dec_hook=dec_hook)

    def pack(self, value: T) -> bytes:
        return bytes([self._version]) + _compression.compress(self._encoder.encode(value))

    def unpack(self, block: bytes | memoryview) -> T:
        view = memoryview(block).cast("B")
        if view[0] != self._version:
            raise UnknownFormatError(
                f"This data has format {view[0]}, and this release of schedviz reads format "
                f"{self._version}. Upgrade schedviz to open it."
            )
        return self._decoder.decode(_compression.decompress(view[1:]))
