"""Turns files, folders, archives and standard input into named streams of text."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

from schedviz import allowance
from schedviz.inputs import limits
from schedviz.inputs.sources import archives
from schedviz.inputs.sources.layouts import is_hidden, is_manifest
from schedviz.inputs.sources.size_limiter import SizeLimiter, watched
from schedviz.kube.errors import InputError, Origin

PIECE = 2**18  # Each is copied several times. Larger copies take fresh memory from the system.
_PIECES_AT_THE_START = 8


class Source(NamedTuple):
    """One file of the input, as text.

    Of a long file, `text` is the start, and `rest` can be read until the next source is taken.
    Bytes that are not text stand as lone surrogates, since a log may hold them and do no harm.
    """

    name: str
    text: str
    named_by_user: bool = True  # False inside a folder or archive, which may hold other files.
    rest: Iterable[str] = ()

    def pieces(self) -> Iterator[str]:
        starts = range(0, len(self.text), PIECE)
        for piece in chain((self.text[start : start + PIECE] for start in starts), self.rest):
            allowance.check()
            yield piece


class SourceReader:
    """Unpacks and decodes the files of one input, whose sizes count together against the limits."""

    def __init__(self, most_unpacked: int | None = None) -> None:
        """`most_unpacked` lowers the limit on unpacked bytes, where an answer must come quickly."""
        self._limiter = SizeLimiter(most_unpacked or limits.MAX_UNPACKED_BYTES)

    def read(self, name: str, stream: IO[bytes], named_by_user: bool = True) -> Iterator[Source]:
        """Pass `named_by_user=False` for a file that came along with its folder."""
        self._limiter.name = name = _printable(name)
        self._limiter.count_files()
        if not named_by_user and not is_manifest(name):
            yield Source(name, "", False)
            return
        with _naming_damage(name):
            content = archives.decompressed(
                watched(stream, self._limiter.count_given), self._limiter
            )
            members = archives.members_of(name, content, self._limiter) if named_by_user else None
            if members is None:
                yield _source(name, content, named_by_user)
                return
            for path, member in members:
                inner = f"{name}/{_printable(path)}"
                if member is None:
                    yield Source(inner, "", False)
                else:
                    yield _source(inner, archives.decompressed(member, self._limiter), False)

    def read_path(self, path: Path) -> Iterator[Source]:
        is_folder = path.is_dir()
        for file in _files_in(path) if is_folder else [path]:
            if is_folder and not is_manifest(file.name):
                yield from self.read(str(file), io.BytesIO(), False)
                continue
            self._limiter.name = _printable(str(file))
            self._limiter.expect(file.stat().st_size)
            with file.open("rb") as stream:
                yield from self.read(str(file), stream, not is_folder)


def sources_at(
    paths: Iterable[str | os.PathLike[str]], reader: SourceReader | None = None
) -> Iterator[Source]:
    reader = reader or SourceReader()
    for given in paths:
        if given == "-":
            yield from reader.read("standard input", sys.stdin.buffer)
            continue
        try:
            yield from reader.read_path(Path(given))
        except OSError as error:
            origin = Origin(str(error.filename or given))
            raise InputError((error.strerror or str(error)).lower(), origin) from None


def _files_in(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise error

    found: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not is_hidden([name])]
        found += (Path(parent, name) for name in files if not is_hidden([name]))
    if not found:
        raise InputError("this folder has no .yaml, .yml or .json file", Origin(str(folder)))
    return sorted(filter(Path.is_file, found))


def _source(name: str, stream: io.BufferedReader, named_by_user: bool) -> Source:
    pieces = _decoded(name, stream)
    start = list(islice(pieces, _PIECES_AT_THE_START))
    rest = pieces if len(start) == _PIECES_AT_THE_START else ()
    return Source(name, "".join(start), named_by_user, rest)


def _decoded(name: str, stream: io.BufferedReader) -> Iterator[str]:
    with _naming_damage(name):
        encoding = json.detect_encoding(stream.peek(4)[:4])
        chunks = iter(partial(stream.read, PIECE), b"")
        try:
            yield from codecs.iterdecode(chunks, encoding, "surrogateescape")
        except UnicodeError:
            yield "\udcff"  # Broken UTF-16, which the error handler cannot always stand in for.


@contextmanager
def _naming_damage(name: str) -> Iterator[None]:
    try:
        yield
    except archives.BROKEN as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise  # It is unpacked into a temporary file, and is not to blame.
        raise InputError(f"the archive cannot be read: {error}", Origin(name)) from None


def _printable(name: str) -> str:
    return name if name.isprintable() else "".join(c if c.isprintable() else "?" for c in name)
