from decimal import Decimal

import msgspec
import pytest
import zstandard

from schedviz.blocks import BlockFormat, OlderVersion, UnknownFormatError


class PodV1(msgspec.Struct):
    key: str
    cores: int


class PodV2(msgspec.Struct):
    namespace: str
    name: str
    cores: int


class PodV3(msgspec.Struct, array_like=True):
    namespace: str
    name: str
    millicores: int


def split_key(old):
    return PodV2(*old.key.split("/"), old.cores)


def to_millicores(old):
    return PodV3(old.namespace, old.name, old.cores * 1000)


READERS = {1: OlderVersion(PodV1, split_key), 2: OlderVersion(PodV2, to_millicores)}
FIRST = BlockFormat(PodV1, 1)
SECOND = BlockFormat(PodV2, 2, older={1: READERS[1]})
THIRD = BlockFormat(PodV3, 3, older=READERS)


@pytest.mark.parametrize(
    ("written_by", "content"),
    [
        (FIRST, PodV1("shop/web", 2)),
        (SECOND, PodV2("shop", "web", 2)),
        (THIRD, PodV3("shop", "web", 2000)),
    ],
)
@pytest.mark.parametrize("held_as", [bytes, memoryview])
def test_every_version_opens_as_the_current_one(written_by, content, held_as):
    assert THIRD.unpack(held_as(written_by.pack(content))) == PodV3("shop", "web", 2000)


def test_a_block_is_its_version_and_then_compressed_messagepack():
    block = THIRD.pack(PodV3("shop", "web", 250))
    assert block[0] == 3
    assert msgspec.msgpack.decode(zstandard.decompress(block[1:])) == ["shop", "web", 250]


def test_a_block_from_a_later_release_says_to_upgrade():
    with pytest.raises(UnknownFormatError) as raised:
        SECOND.unpack(THIRD.pack(PodV3("shop", "web", 250)))
    assert str(raised.value) == (
        "This data has format 3, and this release of schedviz reads format 2. Upgrade schedviz to open it."
    )


@pytest.mark.parametrize("numbers", [(), (1,), (2,), (0, 1, 2), (1, 2, 3)])
def test_a_format_needs_a_reader_for_exactly_its_older_versions(numbers):
    with pytest.raises(ValueError, match=r"needs a reader for each of the versions \[1, 2\]"):
        BlockFormat(PodV3, 3, older=dict.fromkeys(numbers, READERS[1]))


@pytest.mark.parametrize("version", [0, 256])
def test_a_version_fits_in_one_byte(version):
    with pytest.raises(ValueError, match="from 1 to 255"):
        BlockFormat(PodV1, version)


class Price:
    """A type that msgspec needs hooks for."""

    def __init__(self, dollars):
        self.dollars = Decimal(dollars)


def as_text(price):
    return str(price.dollars)


def from_text(_, text):
    return Price(text)


def test_an_older_version_is_read_with_the_formats_hook():
    block = BlockFormat(Price, 1, as_text, from_text).pack(Price("1.50"))
    older = {1: OlderVersion(Price, lambda price: [price])}
    [price] = BlockFormat(list[Price], 2, as_text, from_text, older=older).unpack(block)
    assert price.dollars == Decimal("1.50")


def test_an_older_version_may_keep_a_hook_of_its_own():
    block = BlockFormat(Price, 1, lambda price: int(price.dollars * 100)).pack(Price("1.50"))
    in_cents = OlderVersion(
        Price, lambda price: price, lambda _, cents: Price(Decimal(cents) / 100)
    )
    current = BlockFormat(Price, 2, as_text, from_text, older={1: in_cents})
    assert current.unpack(block).dollars == Decimal("1.50")
    assert current.unpack(current.pack(Price("2.25"))).dollars == Decimal("2.25")
