"""A plugin that misbehaves as its pod's name says, so that a test need not race a run."""

import os
import signal
import threading
import time
from pathlib import Path

from schedviz import plugins


class Trouble(plugins.PreFilterPlugin):
    def pre_filter(self, cycle):
        name = cycle.pod.object.name
        if name == "slow":  # Long enough for the decisions so far to be written.
            time.sleep(0.3)
        elif name == "held":
            print("A plugin may print.", flush=True)
            (Path("held") / str(os.getpid())).touch()
            while Path("gate").exists():
                time.sleep(0.02)
        elif name == "greedy":
            self.kept = b"x" * 2**29
            time.sleep(60)
        elif name == "untidy":
            threading.Thread(target=time.sleep, args=[3600]).start()
        elif name == "fatal":
            os.kill(os.getpid(), signal.SIGKILL)
        return plugins.SKIP
