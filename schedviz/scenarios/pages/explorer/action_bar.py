"""The bar under the map: the actions that suit the choice, and the form of the one that is open.

`form=scale` opens a form. `do=scale` sends it, and leads to the URL whose tray has that action.
"""

from typing import Any, NamedTuple

from django.http import HttpRequest

from schedviz.allowance import OverAllowance
from schedviz.analysis.explorer.actions import TOO_LONG, action_text, in_words, is_too_long
from schedviz.analysis.explorer.outcomes import Status
from schedviz.kube.errors import InputError
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.pages.explorer.address import Address
from schedviz.scenarios.pages.explorer.choice import Choice
from schedviz.scenarios.pages.explorer.forms import FORMS, OF_A_WORKLOAD, OF_NODES, OF_THE_CLUSTER
from schedviz.scenarios.pages.explorer.forms.base import ActionForm
from schedviz.scenarios.pages.explorer.subjects import Subjects
from schedviz.words import counted


class Button(NamedTuple):
    """One action's button. If it has a URL, that opens or closes its form."""

    name: str
    title: str
    hint: str
    url: str
    is_open: bool


class Row(NamedTuple):
    """Something that is chosen, with the actions on it."""

    id: str
    title: str
    note: str
    buttons: list[Button]
    without: Address | None = None


class ActionBar:
    """The bar of one request. If that sent an action which can be taken, `next` is where to go."""

    def __init__(self, exploration: Exploration, request: HttpRequest) -> None:
        self.address = Address.of(request)
        self._subjects = Subjects(exploration, Choice.read(request.GET))
        self.name = request.GET.get("do") or request.GET.get("form", "")
        self.form: ActionForm | None = None
        self.problem = ""
        self.next: Address | None = None
        if self.name not in FORMS:
            return
        try:
            self._open(FORMS[self.name], request)
        except InputError as error:
            self.problem = in_words(error)
        except OverAllowance as error:
            self.problem = str(error)

    @property
    def rows(self) -> list[Row]:
        rows = [row for row in (self._of_the_workload(), self._of_the_nodes()) if row]
        return rows or [Row("cluster", "The cluster", "", self._buttons_for(OF_THE_CLUSTER))]

    def _open(self, kind: type[ActionForm], request: HttpRequest) -> None:
        """Raises InputError for what no field is to blame for."""
        if not kind.suits(self._subjects):
            raise InputError(kind.lacking)
        form = kind(self._subjects, request.GET if "do" in request.GET else None)
        self.form = form if kind.has_fields else None
        if form.is_valid():
            # A click adds to the chosen nodes, so the next action starts with none.
            address = self.address.without("pick", "group")
            self.next = address.with_tray(self._tray_with(form.action()))

    def _tray_with(self, action: dict[str, Any]) -> list[str]:
        """Raises InputError if it cannot be taken. Its result is kept for the page that follows."""
        exploration = self._subjects.exploration
        tray = [*exploration.tray, action_text(action)]
        if is_too_long(tray):
            raise InputError(f"{TOO_LONG} Save this one, and go on from its run.")
        outcome = Exploration(exploration.start, tray).outcomes[-1]
        if outcome.status is Status.IMPOSSIBLE:
            raise InputError(outcome.line)
        return tray

    def _of_the_nodes(self) -> Row | None:
        subjects = self._subjects
        choice = subjects.choice
        if not (choice.picked or choice.group):
            return None
        names = subjects.node_names
        without = self.address.without("pick", "group")
        if not names:
            title = choice.title or ", ".join(choice.picked[:3])
            return Row("nodes", title, "Not in the cluster", [], without)
        count = counted(len(names), "node")
        title = choice.title or (count if names[1:] else names[0])
        return Row("nodes", title, count * bool(choice.group), self._buttons_for(OF_NODES), without)

    def _of_the_workload(self) -> Row | None:
        subjects = self._subjects
        choice = subjects.choice
        without = self.address.without("workload", "pod")
        buttons = self._buttons_for(OF_A_WORKLOAD)
        if choice.workload:
            return Row("workload", choice.workload.key, choice.workload.kind, buttons, without)
        if not choice.pod:
            return None
        note = f"of {subjects.workload}" if subjects.workload else "Pod"
        return Row(
            "workload", choice.pod, note if buttons else "Not in the cluster", buttons, without
        )

    def _buttons_for(self, forms: dict[str, type[ActionForm]]) -> list[Button]:
        buttons = []
        for name, kind in forms.items():
            is_open = self.form is not None and name == self.name
            url = str(self.address) if is_open else self.address.opening(name)
            if kind.suits(self._subjects):
                buttons.append(Button(name, kind.title, kind.hint, url * kind.has_fields, is_open))
        return buttons
