"""Stores the chart's samples by the hour, and reads a span of them."""

from datetime import datetime, timedelta
from itertools import groupby

from schedviz.analysis.live.overview.samples import (
    SAMPLES_FORMAT,
    Sample,
    milliseconds,
    thinned,
    time_of,
)
from schedviz.live.models import LiveCluster, SampledHour

_HOUR = SampledHour.LENGTH // timedelta(milliseconds=1)
_LONGEST_FINE_SPAN = timedelta(hours=12)


class SampleWriter:
    """Takes a history's counts in order of time, and stores those that differ from the last."""

    def __init__(self, live: LiveCluster) -> None:
        self._live = live
        block = live.sampled_hours.order_by("-end").values_list("fine", flat=True).first()
        self._samples = SAMPLES_FORMAT.unpack(block) if block else []
        self._is_saved = True

    def add(self, time: datetime, pending: int, nodes: int) -> None:
        samples = self._samples
        sample = Sample(milliseconds(time), pending, nodes)
        if samples and sample.time <= samples[-1].time:
            # No moment lies between two changes of the same time, so the later takes its place.
            sample = Sample(samples.pop().time, pending, nodes)
            self._is_saved = False
        # Each hour has a sample, or retention could leave a quiet cluster with none.
        if not samples or _reading(samples[-1]) != _reading(sample):
            samples.append(sample)
            self._is_saved = False

    def save(self) -> None:
        if self._is_saved:
            return
        for hour, samples in groupby(self._samples, _hour_of):
            fine = thinned(samples, SampledHour.FINE)
            blocks = {
                "fine": SAMPLES_FORMAT.pack(fine),
                "coarse": SAMPLES_FORMAT.pack(thinned(fine, SampledHour.COARSE)),
            }
            end = time_of((hour + 1) * _HOUR)
            if not self._live.sampled_hours.filter(end=end).update(**blocks):
                self._live.sampled_hours.create(end=end, **blocks)
        self._samples = fine
        self._is_saved = True


def samples_between(live: LiveCluster, start: datetime, end: datetime) -> list[Sample]:
    """Led by the counts that held at the start, if they are known."""
    column = "fine" if end - start <= _LONGEST_FINE_SPAN else "coarse"
    hours = live.sampled_hours.values_list(column, flat=True)
    before = hours.filter(end__lte=start).order_by("-end")[:1]
    within = hours.filter(end__gt=start, end__lte=end + SampledHour.LENGTH).order_by("end")
    samples = [each for block in (*before, *within) for each in SAMPLES_FORMAT.unpack(block)]
    first = milliseconds(start)
    last = milliseconds(end)
    earlier = [each for each in samples if each.time <= first][-1:]
    lead = [Sample(first, each.pending, each.nodes) for each in earlier]
    return lead + [each for each in samples if first < each.time <= last]


def _hour_of(sample: Sample) -> int:
    return sample.time // _HOUR


def _reading(sample: Sample) -> tuple[int, int, int]:
    return _hour_of(sample), sample.pending, sample.nodes
