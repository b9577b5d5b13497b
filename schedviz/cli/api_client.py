"""A client for the routes of the REST API that the commands need."""

from datetime import datetime
from typing import Any, TypeVar
from urllib.parse import quote, urljoin, urlsplit

import msgspec
import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from schedviz.kube.errors import InputError
from schedviz.network import address_of, why_unreachable

T = TypeVar("T")

CONNECT_SECONDS = 30
ANSWER_SECONDS = 600  # The server reads a whole upload before it answers.
HOW_TO_GET_A_TOKEN = "Run `schedviz token` where the server runs, and put it in SCHEDVIZ_TOKEN"

# A run outlives a restart of the server, so waiting for one should too.
_WHILE_WAITING = Retry(
    total=8,
    status_forcelist=(502, 503, 504),
    backoff_factor=0.5,
    backoff_max=10,
    raise_on_status=False,
)


class Progress(msgspec.Struct):
    """How many of a run's pods have been tried."""

    tried: int = 0
    total: int = 0
    doing: str | None = None


class Run(msgspec.Struct):
    """A run, as the API gives it."""

    id: str
    status: str
    page: str
    error: str | None = None
    progress: Progress = msgspec.field(default_factory=Progress)

    @property
    def has_ended(self) -> bool:
        return self.status not in ("Queued", "Running")


class Notice(msgspec.Struct):
    """Something in the input that the run did not simulate."""

    code: str
    text: str


class StepResult(msgspec.Struct):
    """How a step or a workload ended."""

    status: str
    text: str


class ExpectationResult(msgspec.Struct):
    """Whether one of the scenario's expectations was met."""

    met: bool
    text: str


class StuckWorkload(msgspec.Struct):
    """A workload that lacks pods, and the stage at which they stop."""

    object: str
    stage: str
    text: str


class ReportHead(msgspec.Struct):
    """The fields of a report that decide the exit code."""

    pending: list[str]
    notices: list[Notice]
    steps: list[StepResult]
    expectations: list[ExpectationResult]
    workloads: list[StepResult] = []  # Each has a status and a text, as a step does.
    stuck: list[StuckWorkload] | None = None  # An older server does not say.


class _Created(msgspec.Struct):
    run: Run


class _Added(msgspec.Struct):
    url: str


class Problem(msgspec.Struct):
    """An error, as the API gives it."""

    detail: str
    code: str = ""


class ApiClient:
    """A session with one schedviz server. Its methods raise InputError."""

    def __init__(self, url: str, token: str) -> None:
        self._url = _checked(url)
        self._token = token.strip()
        if not self._token:
            raise InputError(f"an API token is needed. {HOW_TO_GET_A_TOKEN}")
        if not (self._token.isascii() and self._token.isprintable()):
            raise InputError(f"SCHEDVIZ_TOKEN does not hold a token. {HOW_TO_GET_A_TOKEN}")
        self._session = requests.Session()
        self._session.auth = self._authorize  # A plain header would lose to ~/.netrc.
        self._session.mount(f"{self._url}/api/v1/runs/", HTTPAdapter(max_retries=_WHILE_WAITING))

    def create_scenario(self, name: str, file_name: str, content: bytes, **optional: str) -> Run:
        fields = {"name": name} | {key: value for key, value in optional.items() if value}
        files = {"file": (file_name, content, "application/gzip")}
        return self._call("POST", "scenarios/", _Created, data=fields, files=files).run

    def add_dump(self, name: str, content: bytes, time: datetime | None) -> str:
        """Adds it to a live cluster's history, and gives the address of that cluster's page."""
        route = f"live/{quote(name, safe='')}/dumps/"
        query = {"at": time.isoformat()} if time else {}
        headers = {"Content-Type": "application/octet-stream"}
        return self._call("POST", route, _Added, data=content, params=query, headers=headers).url

    def refresh(self, run: Run) -> Run:
        return self._call("GET", f"runs/{quote(run.id, safe='')}/", Run)

    def report_head(self, run: Run) -> ReportHead:
        return self._call("GET", f"runs/{quote(run.id, safe='')}/report/?brief=true", ReportHead)

    def _authorize(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._token}"
        return request

    def _call(self, method: str, route: str, answer: type[T], **body: Any) -> T:
        response = self.send(method, route, **body)
        found = decoded(response, answer) if response.status_code < 300 else None
        if found:
            return found
        raise InputError(self.refusal(response))

    def send(
        self, method: str, route: str, seconds: float = ANSWER_SECONDS, **body: Any
    ) -> requests.Response:
        """The answer, whatever its status."""
        is_local = urlsplit(self._url).hostname in ("127.0.0.1", "localhost", "::1")
        try:
            return self._session.request(
                method,
                f"{self._url}/api/v1/{route}",
                allow_redirects=False,
                timeout=(min(CONNECT_SECONDS, seconds), seconds),
                proxies=dict.fromkeys(("http", "https", "all"), "") if is_local else None,
                **body,
            )
        except OSError as error:  # The errors of requests are among these.
            hint = ". Is `schedviz serve` running there?" if is_local else ""
            raise InputError(f"cannot reach {self._url}: {why_unreachable(error)}{hint}") from None

    def refusal(self, response: requests.Response) -> str:
        """Why the server did not give what was asked for."""
        status = response.status_code
        problem = decoded(response, Problem)
        if response.is_redirect:
            target = address_of(urljoin(response.url, response.headers["Location"]))
            return (
                f"{self._url} redirects to {target.partition('?')[0][:200]}, and the token is not "
                "sent on. If schedviz is served there, give that address with --url"
            )
        if status == 401:
            return f"{self._url} refused the token. {HOW_TO_GET_A_TOKEN}"
        if problem:
            return f"{self._url} answered HTTP {status}: {problem.detail[:1000]}"
        if status == 413:
            return f"the upload is too large for {self._url}, or for a proxy before it (HTTP 413)"
        if status >= 500:
            return f"{self._url} failed with HTTP {status}. The server's log may say why"
        return f"{self._url} does not answer as a schedviz server (HTTP {status}). Check --url"


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        raise InputError("write the server's URL as https://HOST or http://HOST:PORT")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/api/v1')}"


def decoded(response: requests.Response, answer: type[T]) -> T | None:
    try:
        return msgspec.json.decode(response.content, type=answer)
    except (msgspec.DecodeError, UnicodeError):
        return None
