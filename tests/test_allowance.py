"""The allowance of time and memory that a request works under."""

import gc
import threading
import time

import pytest

from schedviz import allowance
from schedviz.allowance import MIB, Amount, OverAllowance

PLENTY = Amount(60, 4096 * MIB)
BRIEF = Amount(0.1, PLENTY.memory)


def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        allowance.check()


def test_work_stops_once_its_time_is_used_and_whoever_catches_that_can_go_on():
    with allowance.granted(BRIEF, PLENTY):
        with pytest.raises(OverAllowance, match=r"more than the 0\.1 seconds"):
            work(5)
        work(0.012)


def test_work_stops_once_its_memory_is_used():
    def hoard():
        held = []
        for _ in range(10):
            allowance.check()
            held.append(b"x" * 40 * MIB)
            time.sleep(0.011)

    with (
        allowance.granted(Amount(60, 30 * MIB), PLENTY),
        pytest.raises(OverAllowance, match="30 MiB of memory"),
    ):
        hoard()


def test_the_memory_that_another_thread_takes_meanwhile_costs_nothing():
    held = []
    other = threading.Thread(target=lambda: (held.append(b"x" * 60 * MIB), work(0.02)))
    with allowance.granted(Amount(0.5, 30 * MIB), PLENTY):
        allowance.check()
        other.start()
        other.join()
        allowance.check()
    assert held


def test_a_full_collection_costs_nothing():
    with allowance.granted(Amount(0.05, PLENTY.memory), PLENTY):
        allowance.check()
        end = time.thread_time() + 0.06
        while time.thread_time() < end:
            gc.collect()
        time.sleep(0.011)
        allowance.check()
        with pytest.raises(OverAllowance):
            work(5)


def test_input_raises_it_up_to_the_most_and_what_is_stored_counts_once():
    with allowance.granted(Amount(1, MIB * 100), Amount(20, MIB * 1000)):
        allowance.count_bytes(MIB)
        allowance.count_objects("cluster", 4000)
        allowance.count_objects("cluster", 4000)
        allowance.expect("It", 8.9)
        with pytest.raises(OverAllowance, match=r"9\.0 seconds"):
            allowance.expect("It", 9.1)
        allowance.count_bytes(100 * MIB)
        with pytest.raises(OverAllowance, match=r"20\.0 seconds"):
            allowance.expect("It", 21)


def test_there_is_none_outside_a_request_or_where_it_is_lifted():
    allowance.expect("It", 1e9)
    with allowance.granted(BRIEF, BRIEF):
        with allowance.lifted():
            allowance.expect("It", 1e9)
        with pytest.raises(OverAllowance):
            allowance.expect("It", 1)


def test_endless_waiting_is_stopped_too():
    with allowance.granted(Amount(0.002, PLENTY.memory), PLENTY):
        time.sleep(0.09)
        with pytest.raises(OverAllowance, match="seconds of waiting"):
            allowance.check()
