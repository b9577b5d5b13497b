"""The file that a watcher's --scheduler-config names."""

from collections.abc import Callable
from pathlib import Path

from schedviz.analysis.loading import load
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.sources.files import sources_at
from schedviz.kube.errors import InputError, Origin
from schedviz.simulation.dry_run import prepare


class ConfigurationFile:
    """A scheduler configuration that may be edited, or none. Making one raises InputError."""

    def __init__(self, path: str | None, server_version: str, say: Callable[[str], None]) -> None:
        self._path = path
        self._server_version = server_version
        self._say = say
        self._fault = ""
        self._latest = Bundle() if path is None else self._checked(path)

    def read(self) -> Bundle:
        """As it is now, or as it last was usable. A pipe can be read only once."""
        if self._path and Path(self._path).is_file():
            try:
                self._latest = self._checked(self._path)
                self._fault = ""
            except InputError as error:
                if str(error) != self._fault:
                    self._say(f"The scheduler configuration stays as it was: {error}")
                self._fault = str(error)
        return self._latest

    def _checked(self, path: str) -> Bundle:
        given = load(sources_at([path]))
        if not given.configuration:
            raise InputError("this holds no KubeSchedulerConfiguration", Origin(path))
        entries = (given.configuration,)
        bundle = Bundle(entries, remarks=given.remarks, server_version=self._server_version)
        prepare(bundle)  # Or no moment of the history would open.
        return bundle
