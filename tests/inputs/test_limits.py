import gzip
import io
import json
import tarfile
import tracemalloc
import zipfile

import pytest

from benchmarks import dumps
from schedviz.analysis.loading import load
from schedviz.inputs import limits
from schedviz.inputs.sources import files as sources
from schedviz.kube.errors import InputError
from schedviz.kube.pods import Pod
from tests.builders import as_yaml, config, node, observed, pod, scenario, thing
from tests.inputs.forms import read, refusal, tarred, titles_in, typed_list, zipped

YAML = as_yaml(node("a"), pod("web"))
MEMBERS = {"a.yaml": YAML, "b.log": "", "c.log": ""}
LONG = "x" * 5 * 2**20


@pytest.mark.parametrize(
    ("limit", "value", "content", "message"),
    [
        ("MAX_BYTES", 50, YAML, "input: the input is larger than the limit"),
        ("MAX_UNPACKED_BYTES", 50, gzip.compress(YAML.encode()), "unpacked, the input is larger"),
        ("MAX_UNPACKED_BYTES", 50, zipped(MEMBERS), "unpacked, the input is larger"),
        ("MAX_UNPACKED_BYTES", 50, tarred(MEMBERS), "unpacked, the input is larger"),
        ("MAX_FILES", 2, zipped(MEMBERS), "limit of 2 files"),
        ("MAX_FILES", 2, tarred(MEMBERS), "limit of 2 files"),
        ("MAX_OBJECTS", 1, YAML, "limit of 1 objects"),
        ("MAX_OBJECTS", 2, {"items": [{}] * 9}, "limit of 2 objects"),
        ("MAX_OBJECT_BYTES", 2**20, {"data": LONG}, "one object is larger than the limit of 1 MiB"),
        (
            "MAX_OBJECT_BYTES",
            2**20,
            f"data: {LONG}",
            "one object is larger than the limit of 1 MiB",
        ),
    ],
    ids=lambda value: value[:18] if isinstance(value, str) else "",
)
def test_past_a_limit(monkeypatch, limit, value, content, message):
    monkeypatch.setattr(limits, limit, value)
    assert message in refusal(content)


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zipped({"a.json": data}),
        lambda data: zipped({"a.json.gz": gzip.compress(data)}),
        lambda data: gzip.compress(tarred({"a.log": data})),
    ],
    ids=["gzip", "zip", "gzip in zip", "tar.gz"],
)
def test_a_bomb_is_refused(pack, monkeypatch):
    monkeypatch.setattr(limits, "FREELY_UNPACKED_BYTES", 2**20)
    assert "more than the limit of 500 times its size" in refusal(pack(b"\n" * 2**23))


def test_a_caller_may_lower_the_limit_on_unpacked_bytes():
    stream = io.BytesIO(gzip.compress(b"\n" * 2**21))
    with pytest.raises(InputError, match="larger than the limit of 1 MiB"):
        load(sources.SourceReader(most_unpacked=2**20).read("input", stream))


def test_a_file_that_is_too_large_is_refused_unread(tmp_path):
    with (file := tmp_path / "dump.json").open("wb") as stream:
        stream.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 4 GiB"):
        load(sources.sources_at([file]))


def test_archives_that_could_fill_memory_are_refused():
    assert "other than deflate" in refusal(zipped(MEMBERS, zipfile.ZIP_BZIP2))
    long_name = tarfile.TarInfo("x" * 2**21).tobuf(tarfile.GNU_FORMAT)
    assert "header is too long" in refusal(long_name)


def test_a_member_is_not_written_under_its_own_path(tmp_path):
    assert titles_in(read(tarred({f"{tmp_path}/a.yaml": YAML}))) == ["Node a", "Pod default/web"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("holder", [pod("p"), config(), {"kind": "Scenario"}], ids=range(3))
def test_json_is_held_to_the_limit_on_nesting(holder):
    content = holder | {"extra": json.loads("[" * 200 + "]" * 200)}
    assert "nested deeper than the limit of 100 levels" in refusal(content)


@pytest.mark.parametrize(
    "holder",
    [
        config({"pluginConfig": [{"name": "NodeAffinity", "args": {"a": 10**30}}]}),
        scenario({"patch": {"kind": "Pod", "name": "p", "merge": {"spec": {"priority": 10**30}}}}),
    ],
)
def test_a_number_that_could_not_be_stored_is_refused(holder):
    assert "larger than 64 bits" in refusal(holder)


def test_aliases_of_long_text_count_by_its_length():
    assert "aliases expand past" in refusal(f"a: &a {'x' * 2**16}\nb: [{'*a,' * 1000}]")


def test_the_files_of_one_input_share_the_limit_on_aliases(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ALIASED_VALUES", 3000)
    text = f"{YAML}---\na: &a [{'1,' * 50}]\nb: [{'*a,' * 50}]"
    assert len(read(zipped({"a.yaml": text})).entries) == 2
    assert "aliases expand past" in refusal(zipped({"a.yaml": text, "b.yaml": text}))


@pytest.mark.parametrize(
    "show", [json.dumps, lambda value: f"---\n{json.dumps(value)}"], ids=["JSON", "YAML"]
)
@pytest.mark.parametrize("typed", [False, True])
def test_memory_follows_what_is_kept(show, typed, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "PIECE", 2**14)
    monkeypatch.setattr(limits, "MAX_SPOOLED_IN_MEMORY", 2**14)
    note = {"annotations": {"note": "x" * 40_000}}
    pods = [observed(thing("Pod", f"p{index}", metadata=note)) for index in range(100)]
    whole = typed_list(*pods) if typed else {"items": pods, "kind": "List"}
    size = (file := tmp_path / "dump").write_text(show(whole))
    read(YAML)  # Plugins load on first use.
    tracemalloc.start()
    try:
        bundle = load(sources.sources_at([file]))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(bundle.entries) == 100
    assert peak < size / 4


def test_the_benchmark_reads_one_cluster_in_every_form(tmp_path):
    dumps.write_json(tmp_path / "compact", 2, None)
    dumps.write_json(tmp_path / "indented", 2, 4)
    dumps.write_yaml(tmp_path / "yaml", 2)
    first, *others = (load(sources.sources_at([file])).of(Pod) for file in tmp_path.iterdir())
    assert len(first) == 60
    assert others == [first, first]
