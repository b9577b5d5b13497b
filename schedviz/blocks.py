"""Stored blocks: one byte of format version, then MessagePack under Zstandard."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

import msgspec
import zstandard

from schedviz import allowance

T = TypeVar("T")
Old = TypeVar("Old")

EncodeHook = Callable[[Any], Any]
DecodeHook = Callable[[type, Any], Any]


class UnknownFormatError(Exception):
    """The block was written by a later release."""


class _Compression(threading.local):
    """Zstandard contexts are costly to make and unsafe to share between threads."""

    def __init__(self) -> None:
        self.compress = zstandard.ZstdCompressor(level=1).compress
        self.decompress = zstandard.ZstdDecompressor().decompress


_compression = _Compression()


@dataclass(frozen=True)
class OlderVersion(Generic[Old]):
    """How to read one older version of a block: the type that it stored, and how to upgrade that."""

    content: type[Old]
    upgrade: Callable[[Old], object]  # Gives the content of the next version.
    dec_hook: DecodeHook | None = None  # Only if the format's own hook no longer reads it.


def unchanged(content: type[Old]) -> OlderVersion[Old]:
    """For a version that today's type still reads, as only kinds and optional fields were added."""
    return OlderVersion(content, lambda stored: stored)


class BlockFormat(Generic[T]):
    """Packs one type of content in its current version, and unpacks every version of it.

    Versions count from 1. `older` must have each one before `version`, or this raises ValueError:

        BlockFormat(Roster, 2, older={1: OlderVersion(RosterV1, with_namespaces)})
    """

    def __init__(
        self,
        content: type[T],
        version: int,
        enc_hook: EncodeHook | None = None,
        dec_hook: DecodeHook | None = None,
        *,
        older: Mapping[int, OlderVersion[Any]] | None = None,
    ) -> None:
        self.version = version
        self._older = dict(older or {})
        _check_versions(version, sorted(self._older))
        self._encoder = msgspec.msgpack.Encoder(enc_hook=enc_hook)
        self._content = content
        self._dec_hook = dec_hook

    @cached_property
    def _decoders(self) -> dict[int, msgspec.msgpack.Decoder[Any]]:
        """Making one looks at every type in the block, and most commands read no block."""
        decoders = {
            number: msgspec.msgpack.Decoder(each.content, dec_hook=each.dec_hook or self._dec_hook)
            for number, each in self._older.items()
        }
        decoders[self.version] = msgspec.msgpack.Decoder(self._content, dec_hook=self._dec_hook)
        return decoders

    def pack(self, value: T) -> bytes:
        return bytes([self.version]) + _compression.compress(self._encoder.encode(value))

    def unpack(self, block: bytes | memoryview) -> T:
        """The content, upgraded to the current version. Raises UnknownFormatError."""
        view = memoryview(block).cast("B")
        stored_version = view[0]
        if stored_version not in self._decoders:
            raise UnknownFormatError(
                f"This data has format {stored_version}, and this release of schedviz reads format "
                f"{self.version}. Upgrade schedviz to open it."
            )
        packed = _compression.decompress(view[1:])
        allowance.count_bytes(len(packed))
        value = self._decoders[stored_version].decode(packed)
        for number in range(stored_version, self.version):
            value = self._older[number].upgrade(value)
        return cast(T, value)


def _check_versions(version: int, older: list[int]) -> None:
    if not 1 <= version <= 255:
        raise ValueError(f"A block's version is one byte, from 1 to 255, and cannot be {version}.")
    needed = list(range(1, version))
    if older != needed:
        raise ValueError(
            f"Version {version} needs a reader for each of the versions {needed}, and has {older}."
        )
