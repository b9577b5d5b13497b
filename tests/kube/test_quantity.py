from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schedviz.kube.quantity import (
    MAX_AMOUNT,
    amount_of,
    format_alike,
    format_amount,
    parse_quantity,
)


@pytest.mark.parametrize(
    ("text", "resource", "amount"),
    [
        ("1", "cpu", 1000),
        ("0.1", "cpu", 100),
        (".5", "cpu", 500),
        ("2.", "cpu", 2000),
        ("+250m", "cpu", 250),
        ("1n", "cpu", 1),
        ("1500u", "cpu", 2),
        (" 1 ", "cpu", 1000),
        ("400m", "memory", 1),
        ("1.5Gi", "memory", 3 * 2**29),
        ("1G", "memory", 10**9),
        ("1k", "memory", 1000),
        ("1e9", "memory", 10**9),
        ("12E-1", "memory", 2),
        ("1E", "memory", 10**18),
        ("1e999", "memory", MAX_AMOUNT),
    ],
)
def test_amounts(text, resource, amount):
    assert amount_of(resource, parse_quantity(text).milli) == amount


@pytest.mark.parametrize(
    "text", ["", "Mi", "1GB", "1gi", "1K", "1 Gi", "1,5", "1e", "-1", "١", "1e99999999", "nan"]
)
def test_refused(text):
    with pytest.raises(ValueError, match=r"not a quantity|is negative"):
        parse_quantity(text)


@pytest.mark.parametrize(
    ("resource", "amount", "text"),
    [
        ("cpu", 2000, "2"),
        ("cpu", 1500, "1500m"),
        ("memory", 0, "0"),
        ("memory", 1, "1 byte"),
        ("memory", 1536 * 2**20, "1536Mi"),
        ("memory", 16 * 10**9, "16G"),
        ("memory", 16356452 * 1024, "~15.6Gi"),
        ("nvidia.com/gpu", 2048, "2048"),
    ],
)
def test_formatting(resource, amount, text):
    assert format_amount(resource, amount) == text


@given(
    st.sampled_from(["cpu", "memory"]),
    st.integers(1, 2**20),
    st.sampled_from([1, 1000, 1024, 2**30]),
)
def test_a_formatted_amount_reads_back_unless_marked_as_rounded(resource, number, unit):
    text = format_amount(resource, number * unit).split(" byte")[0]
    back = amount_of(resource, parse_quantity(text.lstrip("~")).milli)
    assert back == pytest.approx(number * unit, rel=0.001 if "~" in text else 0)


SCALES = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
numbers = st.decimals(0, 10**6, places=4)


@given(numbers, st.sampled_from(list(SCALES)))
def test_a_suffix_is_a_power_of_ten_and_the_value_rounds_up(number, suffix):
    found = parse_quantity(f"{number:f}{suffix}")
    assert found == parse_quantity(f"{number:f}e{SCALES[suffix]}")
    assert found.milli - 1 < number.scaleb(SCALES[suffix] + 3) <= found.milli


@given(st.integers(0, 10**6), st.integers(1, 6))
def test_a_binary_suffix_is_a_power_of_1024(number, power):
    assert parse_quantity(f"{number}{'KMGTPE'[power - 1]}i").milli == number * 1024**power * 1000


@given(st.text("0123456789.+-eEmKiG ", max_size=8))
def test_any_text_is_refused_or_reads_back(text):
    with suppress(ValueError):
        found = parse_quantity(text)
        assert (found.milli >= 0, parse_quantity(found.text)) == (True, found)


@pytest.mark.parametrize(
    ("amounts", "texts"),
    [
        ((300, 2000), ["300m", "2000m"]),
        ((1000, 64_000), ["1", "64"]),
        ((100_000, 7910, 0, -50), ["100", "7.91", "0", "-0.05"]),
    ],
)
def test_amounts_of_cpu_that_are_read_together_share_a_unit(amounts, texts):
    assert format_alike("cpu", *amounts) == texts
