"""Writes a report as JUnit XML."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from schedviz.analysis.gate.checks import Cluster, Input, Result
from schedviz.analysis.gate.findings import Row
from schedviz.analysis.gate.notices import GateNotice
from schedviz.words import printable

PASSES = "system-out"
_COUNTED = {
    "tests": "testcase",
    "failures": "*/failure",
    "errors": "*/error",
    "skipped": "*/skipped",
}


class Suite:
    """One test suite, filled in order. `more` are further properties."""

    def __init__(
        self,
        result: Result,
        cluster: Cluster,
        inputs: Iterable[Input],
        more: Iterable[tuple[str, str]] = (),
    ) -> None:
        self._suite = ElementTree.Element("testsuite", name="schedviz")
        self._names: Counter[tuple[str, str]] = Counter()
        known = [("result", result), ("cluster", cluster.name)]
        if cluster.captured_at:
            known.append(("capturedAt", cluster.captured_at.isoformat()))
        digests = ((f"sha256 of {each.name}", each.sha256) for each in inputs)
        parent = ElementTree.SubElement(self._suite, "properties")
        for name, value in (*known, *more, *digests):
            ElementTree.SubElement(parent, "property", name=printable(name), value=printable(value))

    def add(self, tag: str, rows: Iterable[Row]) -> None:
        """A case for each. `tag` is `PASSES`, "failure", "error" or "skipped"."""
        for kind, name, text in rows:
            unique = self._unique_name(kind, printable(name), text)
            case = ElementTree.SubElement(
                self._suite, "testcase", classname=f"schedviz.{kind}", name=unique
            )
            if text or tag != PASSES:
                message = {} if tag == PASSES else {"message": printable(text)}
                ElementTree.SubElement(case, tag, message).text = printable(text)

    def add_notices(self, notices: Iterable[GateNotice], footnotes: Sequence[GateNotice]) -> None:
        """A notice that could change the result is an error, so that it never shows green."""
        for each in notices:
            row = Row("notice", each.code, each.full_text)
            self.add("skipped" if each.waived else "error", [row])
        if footnotes:
            notes = (printable(f"Note {each.code}: {each.text}") for each in footnotes)
            ElementTree.SubElement(self._suite, "system-out").text = "\n".join(notes)

    def as_xml(self) -> str:
        counts = {name: str(len(self._suite.findall(path))) for name, path in _COUNTED.items()}
        self._suite.attrib |= counts
        del counts["skipped"]  # Jenkins' schema allows it only on a single suite.
        suites = ElementTree.Element("testsuites", counts)
        suites.append(self._suite)
        ElementTree.indent(suites)
        xml = ElementTree.tostring(suites, "unicode")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'

    def _unique_name(self, kind: str, name: str, text: str) -> str:
        """GitLab shows one case of each name, and follows it by that name from run to run.

        So a repeated name gets a digest of its text, less the counts and lines, which come and go.
        """
        if self._names[kind, name]:
            words = re.sub(r"(?<![\w-])\d[\d,.]*", "", printable(text))
            name += f" [{hashlib.sha256(words.encode()).hexdigest()[:8]}]"
        self._names[kind, name] += 1
        count = self._names[kind, name]
        return name if count == 1 else f"{name} {count}"
