"""Selectors that could take long, or take much memory. Recordings hold the limit to the API server's."""

import pytest

from conformance.selectors.commands import release_named
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.devices import DeviceFacts
from schedviz.kube.meta import fingerprint
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.plugins.dynamic_resources.cel import cost, environment, strings
from schedviz.scheduler.plugins.dynamic_resources.cel.extents import SCALAR, entries_of, text_of
from schedviz.scheduler.plugins.dynamic_resources.cel.prices import price_of

TEXT = f'"{"a" * 1000}"'


def evaluated(expression, release="1.36.2", model="large"):
    facts = fingerprint(decode({"attributes": {"model": {"string": model}}}, DeviceFacts))
    return cel.evaluate(expression, "gpu.io", facts, release_named(release))


def grown(start, step, times, use="a.size() > 0"):
    return f"cel.bind(a, {start}, " + f"cel.bind(a, {step}, " * times + use + ")" * (times + 1)


# Each would take seconds, or hundreds of MiB, and no more: a failure must not take the machine down.
@pytest.mark.parametrize(
    ("expression", "why"),
    [
        ("lists.range(10).map(a, lists.range(1000000)).size() > 0", cost.TOO_COSTLY),
        (".lists.range(10).map(a, .lists.range(1000000)).size() > 0", cost.TOO_COSTLY),
        (grown('"aaaa"', "a + a + a + a", 12), cost.TOO_COSTLY),
        (grown("[1, 1, 1, 1]", "a + a + a + a", 10), cost.TOO_MUCH_WORK),
        (grown("[1]", "[a, a, a, a]", 12, "a == a"), cost.TOO_MUCH_WORK),
        (grown("[1]", "[a, a, a, a]", 11, "a.flatten(20).size() > 0"), cost.TOO_MUCH_WORK),
        (grown('"aaaa"', '"%s%s%s%s".format([a, a, a, a])', 12), cost.TOO_MUCH_WORK),
        (grown(TEXT, "[a, a, a, a].sum()", 8), cost.TOO_MUCH_WORK),
        (f'{TEXT}.replace("a", {TEXT}).replace("a", "{"b" * 99}") != ""', cost.TOO_MUCH_WORK),
        ("lists.range(4000).map(a, a).size() > 0", cost.TOO_MUCH_WORK),
        ("[1]" + ".map(a, {a: a})" * 14 + ".size() > 0", cost.TOO_MUCH_WORK),
        (r'lists.range(99).all(i, !"".matches("\\pL{50}" + string(i))) || true', strings.CANCELLED),
    ],
    ids=lambda each: each[:30],
)
def test_a_costly_selector_fails_and_says_why(expression, why):
    assert evaluated(expression) == f"CEL runtime error: {why}"


def test_a_function_that_the_release_lacks_is_the_first_fault():
    assert "needs Kubernetes 1.35" in evaluated("lists.range(1000000).size() > 0", "1.34.3")


def test_a_device_past_the_api_servers_limits_is_priced_as_it_is():
    expression = 'cel.bind(a, device.attributes["gpu.io"].model, a.contains(a))'
    assert evaluated(expression) is True
    assert cost.TOO_COSTLY in evaluated(expression, model="a" * 20_000)


def test_a_selector_is_at_most_as_long_as_the_api_server_allows():
    assert evaluated("true".ljust(10_240)) is True
    assert evaluated("true".ljust(10_241)).endswith("Too long: may not be more than 10240 bytes")


def test_a_long_result_does_not_fill_the_answer():
    assert len(evaluated(f"{TEXT} + {TEXT}")) == 1000


def test_each_of_our_functions_that_gives_text_or_entries_has_a_price_that_says_so():
    text = text_of(50)
    extents = {"STRING": text, "BYTES": text, "LIST": entries_of(5, entries_of(5, text, text))}
    for function in environment._FUNCTIONS:
        *parameters, result = function.signature.split()
        arguments = [extents.get(each, SCALAR) for each in parameters]
        if result in ("STRING", "BYTES", "LIST", "MAP"):
            assert price_of(function.name.lstrip("."), arguments).result.size, function
