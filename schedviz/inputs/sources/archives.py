"""The members of zip and tar archives, in name order. None is ever written under its own path."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from schedviz.inputs import limits
from schedviz.inputs.sources.layouts import is_hidden, is_manifest
from schedviz.inputs.sources.size_limiter import SizeLimiter, watched

# A member that is not a manifest comes with no content.
Member = tuple[str, io.BufferedReader | None]

BROKEN = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,  # zipfile's error for an encrypted member.
    ValueError,  # Its error for a damaged name or offset.
    OverflowError,
)

_COMPRESSIONS: dict[bytes, Callable[[Any], io.BufferedIOBase]] = {
    rb"\x1f\x8b": lambda stream: gzip.GzipFile(fileobj=stream),
    rb"BZh[1-9]1AY&SY": bz2.BZ2File,
    rb"\xfd7zXZ\x00": lzma.LZMAFile,
}
_MAX_TAR_HEADER = 2**20


def decompressed(stream: io.BufferedReader, limiter: SizeLimiter) -> io.BufferedReader:
    start = stream.peek(10)
    for signature, opened in _COMPRESSIONS.items():
        if re.match(signature, start):
            return watched(opened(stream), limiter.count_unpacked)
    return stream


def members_of(
    name: str, stream: io.BufferedReader, limiter: SizeLimiter
) -> Iterator[Member] | None:
    """None if this is not an archive."""
    start = stream.peek(512)
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.lower().endswith(".zip"):
        return _zip_members(stream, limiter)
    if start[257:].startswith((b"ustar\0", b"ustar  \0")) or name.lower().endswith(".tar"):
        return _tar_members(stream, limiter)
    return None


def _parts(path: str) -> list[str]:
    """Windows PowerShell writes backslashes into a zip."""
    return [part for part in re.split(r"[/\\]", path) if part not in ("", ".")]


def _zip_members(stream: IO[bytes], limiter: SizeLimiter) -> Iterator[Member]:
    with SpooledTemporaryFile(limits.MAX_SPOOLED_IN_MEMORY) as copy:
        shutil.copyfileobj(stream, copy)  # A zip's index is at its end, and a pipe cannot seek.
        with zipfile.ZipFile(copy) as archive:
            limiter.count_files(len(archive.infolist()))
            files = [
                ("/".join(_parts(each.filename)), each)
                for each in sorted(archive.infolist(), key=lambda each: _parts(each.filename))
                if not each.filename.endswith(("/", "\\")) and not is_hidden(_parts(each.filename))
            ]
            limiter.count_unpacked(sum(each.file_size for path, each in files if is_manifest(path)))
            for path, each in files:
                if not is_manifest(path):
                    yield path, None
                    continue
                if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    # zipfile puts no bound on what one read of another method unpacks.
                    raise zipfile.BadZipFile("it uses a method other than deflate; unzip it first")
                with archive.open(each) as content:
                    yield path, watched(content)


def _tar_members(stream: IO[bytes], limiter: SizeLimiter) -> Iterator[Member]:
    """A tar comes in any order and cannot be rewound, so its manifests are spooled."""
    places: list[tuple[list[str], int, int]] = []
    with SpooledTemporaryFile(limits.MAX_SPOOLED_IN_MEMORY) as spool:
        for member, archive in _tar_entries(stream, limiter):
            parts = _parts(member.name)
            if member.isdir() or is_hidden(parts):
                continue
            start = spool.tell()
            is_wanted = member.isreg() and not member.issparse() and is_manifest(member.name)
            if is_wanted and (content := archive.extractfile(member)):
                shutil.copyfileobj(content, spool)
            places.append((parts, start, spool.tell() - start))
        for parts, start, size in sorted(places):
            spool.seek(start)
            yield "/".join(parts), io.BufferedReader(_Slice(spool, size)) if size else None


def _tar_entries(
    stream: IO[bytes], limiter: SizeLimiter
) -> Iterator[tuple[tarfile.TarInfo, tarfile.TarFile]]:
    position = next_header = 0

    def refuse_long_header(size: int) -> None:
        """tarfile would hold it in memory, however long it claims to be."""
        nonlocal position
        position += size
        if position > next_header + _MAX_TAR_HEADER:
            raise tarfile.TarError("a member's header is too long")

    with tarfile.open(fileobj=watched(stream, refuse_long_header), mode="r|") as archive:
        while member := archive.next():
            if member.size < 0 or archive.offset <= next_header:
                raise tarfile.TarError("a member's size is not valid")
            next_header = archive.offset
            limiter.count_files()
            limiter.expect_unpacked(next_header)
            yield member, archive
            archive.members.clear()  # type: ignore[attr-defined]
    while stream.read(2**20):
        pass  # The checksum of a compressed stream is at its end.


class _Slice(io.RawIOBase):
    def __init__(self, stream: IO[bytes], size: int) -> None:
        self._stream = stream
        self._left = size

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(min(len(buffer), self._left))
        self._left -= len(data)
        buffer[: len(data)] = data
        return len(data)
