import numpy as np

from schedviz.analysis.explain.matrix import Matrix
from schedviz.scenarios.pages.decision.charts import score_chart
from schedviz.scheduler.framework.trace import Scores, Trace


def chart_of(home="", **points):
    scores = tuple(Scores(name, 1, np.array(each)) for name, each in points.items())
    return score_chart(Matrix(Trace(7, scores=scores), "abcdefg"), None, home)


def drawn(chart):
    return {bar.node: {each.plugin: each.points for each in bar.segments} for bar in chart.bars}


def test_what_the_leaders_share_is_folded_though_a_later_node_lacks_it():
    chart = chart_of(Taints=[100] * 6 + [0], Fit=[53, 51, 50, 50, 50, 50, 90])
    assert drawn(chart) == {"a": {"Fit": 3}, "b": {"Fit": 1}} | {name: {} for name in "cdef"}
    assert (chart.shared, chart.plugins) == ([("Taints", 100), ("Fit", 50)], ["Fit"])
    assert [bar.total for bar in chart.bars[:2]] == [153, 151]


def test_leaders_that_are_all_alike_are_drawn_whole():
    chart = chart_of(Fit=[50] * 7)
    assert (drawn(chart)["a"], chart.folded) == ({"Fit": 50}, None)


def test_the_pods_own_node_has_a_bar_however_it_ranks():
    assert chart_of("g", Fit=[50] * 6 + [10]).bars[-1][:3] == ("g", 10, 40)
