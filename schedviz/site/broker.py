"""The embedded broker: kombu's SQLAlchemy transport on a SQLite file of its own."""

from typing import Any

from django.conf import settings
from filelock import FileLock
from kombu.transport import sqlalchemy


class Channel(sqlalchemy.Channel):
    """A channel that deletes each message once it is delivered."""

    def close(self) -> None:
        super().close()
        if self._session:  # The transport would keep its connection, of which a process has 15.
            self._session.close()

    def _open(self) -> Any:
        # It looks for its tables and then makes them, which two processes must not do at once.
        with FileLock(settings.DATA_DIR / "broker.lock"):
            return super()._open()

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        message = super()._get(queue)
        # The transport only hides delivered rows, and would keep them for ever.
        self.session.query(self.message_cls).filter_by(visible=False).delete()
        self.session.commit()
        return message


class Transport(sqlalchemy.Transport):
    """The transport that the settings name when no broker URL is given."""

    Channel = Channel
    # As a transport option, this would be passed on to SQLAlchemy, which refuses it.
    polling_interval = 0.1
