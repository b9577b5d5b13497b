"""Turns files, folders, archives and standard input into named pieces of text."""

import io
import json
import lzma
import os
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from schedviz.kube import limits
from schedviz.kube.errors import InputError, Origin

_MANIFESTS = (".yaml", ".yml", ".json")
_TARS = (".tar", ".tar.gz", ".tgz")
_BROKEN_ARCHIVE = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,  # zipfile's error for an encrypted member or an unknown compression.
)


class Source(NamedTuple):
    name: str
    text: str
    named_by_user: bool = True  # False inside a folder or archive, where strays are expected.


class SourceReader:
    """Reads the streams of one input, and holds them to one limit on bytes."""

    def __init__(self) -> None:
        self._remaining = limits.MAX_BYTES

    def read(self, name: str, stream: IO[bytes], named_by_user: bool = True) -> Iterator[Source]:
        if not name.lower().endswith((".zip", *_TARS)):
            yield self._source(name, stream, named_by_user)
            return
        try:
            yield from (self._zip if name.lower().endswith(".zip") else self._tar)(name, stream)
        except _BROKEN_ARCHIVE as error:
            raise InputError(f"the archive cannot be read: {error}", Origin(name)) from None

    def _zip(self, name: str, stream: IO[bytes]) -> Iterator[Source]:
        with zipfile.ZipFile(stream) as archive:
            for member in sorted(filter(_is_manifest, archive.namelist())):
                self._refuse_past_limit(name, archive.getinfo(member).file_size)
                with archive.open(member) as content:
                    yield self._source(f"{name}/{member}", content, False)

    def _tar(self, name: str, stream: IO[bytes]) -> Iterator[Source]:
        sources = []
        with tarfile.open(fileobj=stream, mode="r|*") as archive:
            for member in archive:
                self._refuse_past_limit(name, member.offset_data + member.size)
                wanted = member.isfile() and _is_manifest(member.name)
                if wanted and (content := archive.extractfile(member)):
                    sources.append(self._source(f"{name}/{member.name}", content, False))
        yield from sorted(sources)

    def _source(self, name: str, stream: IO[bytes], named_by_user: bool) -> Source:
        name = "".join(c if c.isprintable() else "?" for c in name)
        data = io.BytesIO()
        while chunk := stream.read(2**20):
            self._refuse_past_limit(name, len(chunk))
            self._remaining -= len(chunk)
            data.write(chunk)
        content = data.getvalue()
        try:
            return Source(name, content.decode(json.detect_encoding(content)), named_by_user)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            cause = "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
            raise InputError(cause, Origin(name, line)) from None

    def _refuse_past_limit(self, name: str, size: int) -> None:
        if size > self._remaining:
            cause = f"the input is larger than the limit of {limits.MAX_BYTES // 2**20:,} MiB"
            raise InputError(cause, Origin(name))


def _is_manifest(path: str) -> bool:
    hidden = any(part.startswith(".") and part != "." for part in path.split("/"))
    return path.lower().endswith(_MANIFESTS) and not hidden


def sources_at(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Source]:
    reader = SourceReader()
    for given in paths:
        if given == "-":
            yield from reader.read("standard input", sys.stdin.buffer)
            continue
        path = Path(given)
        try:
            for file in _manifests_in(path) if path.is_dir() else [path]:
                with file.open("rb") as stream:
                    yield from reader.read(str(file), stream, named_by_user=file == path)
        except OSError as error:
            origin = Origin(str(error.filename or path))
            raise InputError((error.strerror or str(error)).lower(), origin) from None


def _manifests_in(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if file.is_file())
    found = sorted(file for file in files if _is_manifest(file.relative_to(folder).as_posix()))
    if not found:
        raise InputError("this folder has no .yaml, .yml or .json file", Origin(str(folder)))
    return found
