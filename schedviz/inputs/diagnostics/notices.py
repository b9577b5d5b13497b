"""Collects the warnings of one reading, and gives them as a bounded number of notices."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator

from schedviz.inputs.bundle import InputNotice
from schedviz.words import counted, printable, sentence

MOST_OF_A_CODE = 10


class NoticeCollector:
    """Collects warnings, and folds those that are alike into one notice with a count."""

    def __init__(self) -> None:
        self._texts: dict[str, dict[Hashable, str]] = {}
        self._counts: Counter[tuple[str, Hashable]] = Counter()
        self._unlisted: Counter[str] = Counter()

    def add(self, code: str, group_key: Hashable, describe: Callable[[], str]) -> None:
        """Of those with the same code and `group_key`, only the first is described."""
        texts = self._texts.setdefault(code, {})
        if group_key not in texts:
            if len(texts) == MOST_OF_A_CODE:
                self._unlisted[code] += 1
                return
            text = printable(describe())[:2000]
            texts[group_key] = text if text.endswith((".", "?")) else f"{text}."
        self._counts[code, group_key] += 1

    def notices(self) -> Iterator[InputNotice]:
        for code, texts in self._texts.items():
            for group_key, text in texts.items():
                others = self._counts[code, group_key] - 1
                more = f" The same goes for {counted(others, 'other')}." if others else ""
                yield InputNotice(code, text + more)
            if unlisted := self._unlisted[code]:
                yield InputNotice(code, sentence(f"not listed: {unlisted:,} more of this kind"))
