from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from schedviz.kube.selectors import (
    LabelExpression,
    LabelSelector,
    Requirement,
    all_of,
    compile_selector,
    matches,
    parse_selector,
)

keys = st.sampled_from(["a", "in", "example.com/tier"])
values = st.sampled_from(["x", "notin", "1.0", "a-b_c"])
labels = st.dictionaries(keys, values)
expressions = st.builds(
    LabelExpression, keys, st.sampled_from(["In", "NotIn"]), st.lists(values, min_size=1).map(tuple)
) | st.builds(LabelExpression, keys, st.sampled_from(["Exists", "DoesNotExist"]), st.just(()))
selectors = st.builds(LabelSelector, labels, st.lists(expressions, max_size=3).map(tuple))


@given(selectors, labels)
def test_a_selector_matches_as_its_definition_says(selector, found):
    def holds(each):
        is_met = found.get(each.key) in each.values if each.values else each.key in found
        return is_met == (each.operator in ("In", "Exists"))

    expected = selector.match_labels.items() <= found.items() and all(
        map(holds, selector.match_expressions)
    )
    assert matches(compile_selector(selector), found) == expected


@given(selectors)
def test_a_written_selector_reads_back(selector):
    compiled = compile_selector(selector)
    assert parse_selector(", ".join(map(str, compiled))) == compiled


@given(selectors, selectors, labels)
def test_joined_selectors_match_what_both_do_in_either_order(first, second, found):
    one, other = compile_selector(first), compile_selector(second)
    assert all_of(one, other) == all_of(other, one)
    assert matches(all_of(one, other), found) == (matches(one, found) and matches(other, found))


@given(labels)
def test_an_absent_selector_matches_nothing_and_an_empty_one_everything(found):
    assert not matches(compile_selector(None), found)
    assert matches(compile_selector(LabelSelector()), found)


@given(st.integers(-(2**63), 2**63 - 1), st.integers(-(2**63), 2**63 - 1))
def test_gt_and_lt_compare_numbers_and_not_text(value, bound):
    assert Requirement("a", "Gt", (str(bound),)).accepts(str(value)) == (value > bound)
    assert Requirement("a", "Lt", (str(bound),)).accepts(str(value)) == (value < bound)


@given(st.text("ab !=,()in", max_size=12))
def test_any_text_is_refused_or_is_a_selector_of_its_own_keys(text):
    with suppress(ValueError):
        assert all(each.key in text for each in parse_selector(text))
