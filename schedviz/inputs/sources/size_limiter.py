"""Counts the bytes and files of one input as they are read, and refuses it past a limit."""

import io
from collections.abc import Callable
from typing import IO, Any

from schedviz import allowance
from schedviz.inputs import limits
from schedviz.kube.errors import InputError, Origin

_COUNTED_COMPRESSION = 25  # To 1. What is packed more tightly earns a request no more time.


class SizeLimiter:
    """Counts one input's bytes and files, and raises InputError past a limit.

    Set `name` to the file being read, for the error to point at.
    """

    def __init__(self, most_unpacked: int) -> None:
        self.name = ""
        self._most_unpacked = most_unpacked
        self._given = self._unpacked = self._files = self._counted = 0

    def expect(self, size: int) -> None:
        """Refuse at once a file whose size is known."""
        if self._given + size > limits.MAX_BYTES:
            raise self._refusal(
                f"the input is larger than the limit of {in_units(limits.MAX_BYTES)}. "
                "Compress it with gzip, or leave out logs"
            )

    def expect_unpacked(self, size: int) -> None:
        if size > self._most_unpacked:
            limit = in_units(self._most_unpacked)
            raise self._refusal(f"unpacked, the input is larger than the limit of {limit}")

    def count_given(self, size: int) -> None:
        self.expect(size)
        self._given += size
        self._raise_allowance()

    def count_unpacked(self, size: int) -> None:
        self._unpacked += size
        self.expect_unpacked(self._unpacked)
        if self._unpacked > limits.FREELY_UNPACKED_BYTES + limits.MAX_COMPRESSION * self._given:
            raise self._refusal(
                f"this unpacks to more than the limit of {limits.MAX_COMPRESSION} times its size"
            )
        self._raise_allowance()

    def count_files(self, count: int = 1) -> None:
        self._files += count
        if self._files > limits.MAX_FILES:
            raise self._refusal(f"the input has more than the limit of {limits.MAX_FILES:,} files")

    def _raise_allowance(self) -> None:
        counted = min(max(self._given, self._unpacked), _COUNTED_COMPRESSION * self._given)
        allowance.count_bytes(counted - self._counted)
        self._counted = counted
        allowance.check()

    def _refusal(self, cause: str) -> InputError:
        return InputError(cause, Origin(self.name))


def in_units(size: int) -> str:
    return f"{size // 2**30} GiB" if size >= 2**30 else f"{size // 2**20} MiB"


def watched(
    stream: IO[bytes] | io.BufferedIOBase, count: Callable[[int], object] = int
) -> io.BufferedReader:
    """The same bytes, which can be peeked at. `count` hears of each read."""
    return io.BufferedReader(_Watched(stream.read, count))


class _Watched(io.RawIOBase):
    def __init__(self, read: Callable[[int], bytes], count: Callable[[int], object]) -> None:
        self._read = read
        self._count = count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._read(len(buffer))
        self._count(len(data))
        buffer[: len(data)] = data
        return len(data)
