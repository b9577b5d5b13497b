"""The bar under the map: the actions that suit the choice, and the form of the one that is open.

`form=scale` opens a form. `do=scale` sends it, and leads to the URL whose tray has that action.
"""

from typing import NamedTuple

from django.http import HttpRequest, QueryDict
from django.urls import reverse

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

_GONE = "Not in the cluster"


class Button(NamedTuple):
    """One action's button. It opens or closes its form, or else leads straight to the longer tray."""

    name: str
    title: str
    hint: str
    url: str
    is_open: bool | None = None  # None if it has no form.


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

    @property
    def warming_url(self) -> str:
        """What a script asks for once something is chosen, unless the start has been played."""
        exploration = self._subjects.exploration
        run = exploration.start.run
        is_due = self.address.chosen and exploration.is_stored
        return reverse("warm-run", args=[run.pk]) if run and is_due else ""

    def _open(self, kind: type[ActionForm], request: HttpRequest) -> None:
        """Raises InputError for what no field is to blame for."""
        if not kind.suits(self._subjects):
            raise InputError(kind.lacking)
        form = kind(self._subjects, request.GET if "do" in request.GET else None)
        self.form = form if kind.has_fields else None
        if not form.is_valid():
            return
        after = self._after(form)
        # The result is cached for the page that follows.
        outcome = Exploration(self._subjects.exploration.start, after.tray).outcomes[-1]
        if outcome.status is Status.IMPOSSIBLE:
            raise InputError(outcome.line)
        self.next = after

    def _after(self, form: ActionForm) -> Address:
        """Raises InputError if the tray has no room for its action."""
        tray = [*self.address.tray, action_text(form.action())]
        if is_too_long(tray):
            raise InputError(f"{TOO_LONG} Save this one, and go on from its run.")
        # A click adds to the chosen nodes, so the next action starts with none.
        return self.address.without("pick", "group").with_tray(tray)

    def _of_the_nodes(self) -> Row | None:
        subjects = self._subjects
        choice = subjects.choice
        if not (choice.picked or choice.group):
            return None
        names = subjects.node_names
        without = self.address.without("pick", "group")
        if not names:
            title = choice.title or ", ".join(choice.picked[:3])
            return Row("nodes", title, _GONE, [], without)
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
        return Row("workload", choice.pod, note if buttons else _GONE, buttons, without)

    def _buttons_for(self, forms: dict[str, type[ActionForm]]) -> list[Button]:
        suiting = (name for name, kind in forms.items() if kind.suits(self._subjects))
        return [self._button(name, forms[name]) for name in suiting]

    def _button(self, name: str, kind: type[ActionForm]) -> Button:
        if kind.has_fields:
            is_open = self.form is not None and name == self.name
            url = str(self.address) if is_open else self.address.asking("form", name)
            return Button(name, kind.title, kind.hint, url, is_open)
        form = kind(self._subjects, QueryDict())
        form.full_clean()
        try:
            url = str(self._after(form))
        except InputError:
            url = self.address.asking("do", name)  # That page says why not.
        return Button(name, kind.title, kind.hint, url)
