from tests.builders import ZONE, config, node, pod, report_of

NODES = [
    node(f"n{number:03}", labels={ZONE: "big" if number < 200 else "small"})
    for number in range(250)
]


def visited(decision):
    return [each["name"] for each in decision["nodes"] if each.get("visited", True)]


def test_a_sample_spans_the_zones_and_the_next_starts_where_it_stopped():
    report = report_of(*NODES, config(percentageOfNodesToScore=10), pod("p"), pod("q"))
    first, second = report["decisions"]
    assert visited(first) == [f"n{number:03}" for number in (*range(50), *range(200, 250))]
    assert (visited(second), second["node"]) == (
        [f"n{number:03}" for number in range(50, 150)],
        "n050",
    )
    assert second["nodes"][0] == {
        "name": "n000",
        "total": None,
        "filters": [],
        "scores": [],
        "visited": False,
    }
    assert report["notices"] == []


def test_every_node_is_visited_unless_sampling_is_asked_for():
    assert len(visited(report_of(*NODES, config(), pod("p"))["decisions"][0])) == 250
