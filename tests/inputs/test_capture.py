import json
from datetime import UTC, datetime

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.bundle import InputNotice
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError
from tests.builders import bundle_of, node, thing

CAPTURE = {"apiVersion": "schedviz/v1", "kind": "Capture"}


def test_a_capture_in_a_list_describes_the_dump():
    capture = CAPTURE | {
        "capturedAt": "2026-01-02T03:04:05Z",
        "serverVersion": "v1.34.3",
        "skipped": {"Secret": 2},
        "skippedFiles": 3,
        "notices": [{"code": "NotPermitted", "text": "Pods could not be listed."}],
    }
    items = [capture, node("a"), thing("Secret", "s")]
    bundle = load([Source("dump", json.dumps({"kind": "List", "items": items}))])
    assert bundle.captured_at == datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
    assert (bundle.server_version, bundle.skipped_files) == ("v1.34.3", 3)
    assert bundle.skipped == {"Secret": 3}
    assert bundle.remarks == (InputNotice("NotPermitted", "Pods could not be listed."),)
    assert len(bundle.entries) == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"serverVersion": "v" * 101}, "serverVersion: this is too long"),
        ({"serverVersion": "v1\x1b[2J"}, "serverVersion: this text holds a control character"),
        ({"skippedFiles": -1}, "skippedFiles: -1 is out of range"),
        ({"skipped": {"a b": 1}}, "Capture: skipped: "),
        ({"notices": [{"code": "A", "text": "a"}] * 201}, "notices: this is too long"),
    ],
)
def test_a_capture_is_bounded(fields, message):
    with pytest.raises(InputError, match=message):
        bundle_of(node("a"), CAPTURE | fields)
