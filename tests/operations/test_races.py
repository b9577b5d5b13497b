"""Writes that race with deletions, and with one another."""

import random
import time
from collections import Counter
from itertools import count, cycle, islice

from tests.operations.racing import CLIENTS, furnisher
from tests.operations.stacks import Deployed
from tests.operations.writes import (
    DELETIONS,
    EXCUSED,
    LEAVING,
    NEEDS,
    OF_LIVE_CLUSTERS,
    OF_THE_REST,
    READS,
    Write,
    every_write,
)
from tests.system.mocks import Reply, mock_server

SECONDS = 60
MOST_TEAMS = 40  # By when each write must have succeeded, on however slow a machine.
# A runner that is stopped takes seconds of CPU to replace, and these jobs soon end by themselves.
PATIENT = {"SCHEDVIZ_HEARTBEAT_SECONDS": "10", "SCHEDVIZ_SMALL_RUN_SECONDS": "60"}


class Race:
    """Sends waves of requests, each with a deletion among them, and notes what comes of them."""

    def __init__(self):
        self.writes = {name: each for name, each in every_write().items() if name not in EXCUSED}
        self.random = random.Random(0)
        self.unsent = set(self.writes)
        self.never_succeeded = set(self.writes)
        self.faults = []
        self.statuses = Counter()
        self.beside_a_deletion = Counter()  # The statuses of those under way at the same time.
        others = [each for name, each in self.writes.items() if name not in DELETIONS]
        self.random.shuffle(others)
        self._waves = [
            (cycle(OF_LIVE_CLUSTERS), cycle(each for each in others if "live/" in each.route)),
            (cycle(OF_THE_REST), cycle(each for each in others if "live/" not in each.route)),
        ]

    def use_up(self, team):
        unlucky = sorted(self.never_succeeded - self.unsent - DELETIONS.keys())
        self.random.shuffle(unlucky)
        self._note(team.race([self.writes[name] for name in unlucky[:CLIENTS]]))
        for deletions, others in self._waves:
            self._wave(team, next(deletions), others)
        self._note(team.clear_away())

    def _wave(self, team, name, others):
        deletion = self.writes[name]
        wave = [deletion, *self.random.sample(READS, 2), *islice(others, CLIENTS - 4)]
        self.random.shuffle(wave)
        wave.insert(self.random.randrange(CLIENTS // 2), deletion)
        answers = team.race(wave)
        self.unsent -= set(map(str, wave))
        deleted = [each for each in answers if each.write is deletion and each.is_success]
        beside = (each for each in answers if any(map(each.overlaps, deleted)))
        self.beside_a_deletion.update(each.status for each in beside)
        if not deleted:  # Another made something that it would take, so its user looks again.
            answers.append(team.send(deletion))
        self._note(answers, also_right=(401, 403) if name == LEAVING else ())
        said_so = any(each.write is deletion and each.is_success for each in answers)
        if said_so and team.send(Write("GET", DELETIONS[name])).status != 404:
            self.faults.append(f"{name} answered success, and did not delete")

    def _note(self, answers, also_right=()):
        for each in answers:
            self.statuses[each.status] += 1
            if each.is_success:
                self.never_succeeded.discard(str(each.write))
            elif each.status not in (404, 409, *each.write.refusals, *also_right):
                self.faults.append(f"{each.write}: {each.status} {each.text[-200:]!r}")


def test_the_race_names_only_routes_that_write():
    assert {*NEEDS, *EXCUSED, *DELETIONS} - every_write().keys() == set()


def test_twenty_clients_race_every_write_for_a_minute(shared_stack):
    stack, race = shared_stack, Race()
    stack.log.write_text("")
    with mock_server(lambda request: Reply()) as receiver:
        stack.start(SCHEDVIZ_ALLOWED_WEBHOOKS=receiver.url, **PATIENT)
        if isinstance(stack, Deployed):
            stack.launch("follower", stack.services["follower"]["command"])
        with furnisher(stack, f"{receiver.url}/hook") as new_team:
            deadline = time.monotonic() + SECONDS
            for teams in count(1):
                race.use_up(new_team())
                is_done = not (race.unsent or race.never_succeeded) or teams >= MOST_TEAMS
                if (is_done or race.faults) and time.monotonic() > deadline:
                    break
    print(f"{teams} teams: {race.statuses}, and beside a deletion {race.beside_a_deletion}")
    print(stack.log.read_text()[-20_000:])
    assert race.faults == []
    assert stack.complaints() == []
    assert race.never_succeeded == set(), "give it what it needs in tests/operations/writes.py"
    beside = race.beside_a_deletion
    assert beside[200] + beside[201] + beside[302] >= 10
    assert beside[404] >= 10
    assert race.statuses[409] >= 1
