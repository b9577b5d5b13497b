"""Highlighted YAML and diffs: what gets a colour, and that the text stays as it was."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schedviz.clusters.templatetags.highlighting import highlight_diff, highlight_yaml
from schedviz.inputs.writing.yaml_writer import as_yaml


def coloured(markup, css):
    return [html.unescape(each) for each in re.findall(f'<span class="{css}">(.*?)</span>', markup)]


def text_of(markup):
    return html.unescape(re.sub(r'</?(span|b)( class="\w*")?>', "", markup))


@pytest.mark.parametrize(
    ("line", "keys", "constants"),
    [
        ("spec:", ["spec"], []),
        ("  replicas: 3", ["replicas"], ["3"]),
        ("  - - optional: true", ["optional"], ["true"]),
        ("  - -1.5", [], ["-1.5"]),
        ('  cpu: "4"', ["cpu"], []),
        ("  ip: 10.0.0.1", ["ip"], []),
        ("  note: true story", ["note"], []),
        ("  image: registry:5000/web:1", ["image"], []),
        ("  - registry:5000/web", [], []),
        ('  "on": "a: b"', ['"on"'], []),
        ('  - "a: b"', [], []),
        ("  a,b[0]: null", ["a,b[0]"], ["null"]),
        ("  labels: {}", ["labels"], []),
        ("  ... and 3 more lines", [], []),
        ("  long: " + "word " * 1000, ["long"], []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_keys_and_constants_get_a_colour(line, keys, constants):
    markup = highlight_yaml(line)
    assert (coloured(markup, "nt"), coloured(markup, "kc")) == (keys, constants)
    assert text_of(markup) == line


_TEXT = st.text() | st.text("<>&\"':#-?[]{}|, \\\nab1")


@given(st.dictionaries(_TEXT, _TEXT | st.lists(_TEXT), min_size=1))
def test_any_text_stays_text(value):
    for line in as_yaml(value).splitlines():
        markup = highlight_yaml(line)
        assert text_of(markup) == line
        assert "<" not in re.sub(r'<span class="(nt|kc)">|</span>', "", markup)


def test_a_diff_marks_its_changed_lines_and_highlights_their_yaml():
    lines = [" spec:", "-  replicas: 2", "+  replicas: 3", "+- <script>", "-- a"]
    markup = highlight_diff(lines)
    assert re.findall(r'<span class="(\w*)"><b>', markup) == ["", "gd", "gi", "gi", "gd"]
    assert coloured(markup, "kc") == ["2", "3"]
    assert "<script>" not in markup
    assert text_of(markup) == "".join(lines)
