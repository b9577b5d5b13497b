"""Takes out the credentials that URLs, images' names and patches were stored with.

It imports nothing of schedviz, and reads blocks as plain MessagePack, so that later changes to
types and rules cannot break it. It holds one cell at a time, and may be stopped and run again.
"""

import hashlib
import logging
import re
from collections import OrderedDict
from collections.abc import Callable, Iterator
from typing import Any

import msgspec
import zstandard
from django.db import OperationalError, migrations, models
from django.db.models import Q
from django.db.models.functions import Cast

logger = logging.getLogger(__name__)

# Objects and steps, as they were read.
INPUTS = {
    "clusters.Cluster": "configuration",
    "clusters.ClusterBlock": "content",
    "scenarios.Revision": "additions",
    "scenarios.Run": "log",
    "live.Keyframe": "content",
    "live.Segment": "content",
}
# What schedviz wrote about them. People's own words, such as comments, stay as they are.
RESULTS = {
    "clusters.ClusterReport": "stuck",
    "scenarios.Run": "error summary pending already_pending notices steps expectations workloads "
    "disruptions provisioning node_pool_changes stuck added_risks",
    "scenarios.Decision": "message recorded_message agreement answer cause why",
    "scenarios.KeptComparison": "content",
    "scenarios.StudyPart": "error result",
    "scenarios.KeptRehearsal": "text content",
    "live.Disagreement": "message difference cause",
    "live.DailySweep": "error headline report",
    "live.Episode": "ending_text changed",
    "live.EpisodeCause": "cause text quotes steps",
    "live.EpisodePod": "ending_text changed",
    "live.Gap": "cause",
    "live.LatestOverview": "problem content",
    "live.StuckWorkload": "cause text",
}
# These have links of our own, with queries that must stay.
ALERTS = {"live.Delivery": "title body"}
KEYS_AT_A_TIME = 1000
MOST_REPLACEMENTS = 5000  # Past these, the patterns alone find a secret in a result.

# Where these do not match, there is nothing to take out, and the bytes are not decoded.
SIGNS = ("://", "@", "?", "#")
SUSPECT = re.compile(rb"://|@(?!sha256:)[^\x00-\x20\x80-\xff]|[?#][!-~]{2}|\xa5merge|\xa9urlPrefix")

OMITTED = "..."
SCHEME = re.compile(r"(?:[a-zA-Z][\w+.-]{0,30}:)?//")
AT = re.compile(r"@(?!sha\d+:[^/]*\Z)")
QUERY = re.compile(r"([?#])(.+)", re.DOTALL)
NO_PORT = re.compile(r"\A([^/:\[]*:)\d*[a-zA-Z_%].*", re.DOTALL)
REDACTED = re.compile(r"redacted:[0-9a-f]{8}")
URL_IN_A_WORD = re.compile(r"([^@]*?)([a-zA-Z]{1,10}://.*)")
NAME_AND_QUERY = re.compile(r"[\w./:-]+\?\w")
WORD = re.compile(r"[^\s\"]+")

VERBS = ("filterVerb", "prioritizeVerb", "preemptVerb", "bindVerb")
# Of these mappings in a patch, only their presence is read.
ONLY_PRESENT = "hostPath analysis experiment pause prePromotionAnalysis postPromotionAnalysis"
LISTS = "containers initContainers volumes conditions containerStatuses initContainerStatuses"
USERS_KEYS = ("labels", "annotations", "matchLabels", "nodeSelector", "selector")


def parts_of(url: str) -> tuple[str, str, str]:
    found = SCHEME.match(url)
    start = found.end() if found else 0
    at = url.rfind("@", start)
    if at >= 0 and not AT.match(url, at):
        at = url.rfind("@", start, at)
    return url[:start], url[start : max(at, start)], url[max(at + 1, start) :]


def is_a_user(user: str, rest: str) -> bool:
    return bool(user) and (":" in user or "/" in rest or "?" in user)


def redacted(secret: str) -> str:
    if REDACTED.fullmatch(secret):
        return secret
    return f"redacted:{hashlib.sha256(secret.encode()).hexdigest()[:8]}"


def clean_url(url: str) -> str:
    """An extender that was left out stays so, since dots remain."""
    scheme, user, rest = parts_of(url)
    if "?" in user or "#" in user:
        return scheme + OMITTED
    rest = QUERY.sub(rf"\1{OMITTED}", rest)
    if "http" in scheme:
        rest = NO_PORT.sub(rf"\1{OMITTED}", rest)
    return f"{scheme}{OMITTED}@{rest}" if user else scheme + rest


def clean_image(image: str) -> str:
    scheme, user, rest = parts_of(image)
    if not is_a_user(user, rest):
        user, rest = "", image[len(scheme) :]
    if "?" in user or "#" in user:
        return redacted(image)
    rest = QUERY.sub(lambda query: query[1] + redacted(query[2]), rest)
    return f"{scheme}{redacted(user)}@{rest}" if user else scheme + rest


def clean_word(word: str) -> str:
    if REDACTED.search(word):
        return word
    text = word.rstrip(",")
    comma = word[len(text) :]
    url = URL_IN_A_WORD.match(text)
    if url:
        return url[1] + clean_url(url[2]) + comma
    _, user, rest = parts_of(text)
    has_credentials = is_a_user(user, rest) or NAME_AND_QUERY.match(text)
    return clean_url(text) + comma if has_credentials else word


def clean_patch(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        return [clean_patch(item) for item in value]
    if not isinstance(value, dict) or key in USERS_KEYS:
        return value
    if key in ONLY_PRESENT.split() or key in LISTS.split():  # A list cannot be a mapping.
        return {name: item for name, item in value.items() if name == "$patch"}
    return {name: clean_patch(item, name) for name, item in value.items() if name != "message"}


class Cleaner:
    """Cleans inputs field by field, and results by what it found in those and by pattern."""

    def __init__(self) -> None:
        self.replacements: OrderedDict[str, str] = OrderedDict()
        self.patches_changed = 0

    def in_input(self, text: str, key: str) -> str:
        if key in ("image", "reference", "names"):
            return self._noted(text, clean_image)
        if key == "urlPrefix" or key in VERBS:
            return self._noted(text, clean_url)
        return self.in_result(text, key) if key == "message" else text

    def in_result(self, text: str, key: str) -> str:
        if not any(sign in text for sign in SIGNS):
            return text
        return WORD.sub(lambda word: self._noted(word[0], clean_word), self.in_alert(text, key))

    def in_alert(self, text: str, key: str) -> str:
        """Only what has been found elsewhere."""
        found = [secret for secret in self.replacements if secret in text]
        for secret in sorted(found, key=len, reverse=True):
            text = text.replace(secret, self.replacements[secret])
        return text

    def plain(self, value: Any, clean: Callable[[str, str], str], key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self.plain(item, clean, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self.plain(item, clean, key) for item in value]
        return clean(value, key) if isinstance(value, str) else value

    def block(self, block: bytes, clean: Callable[[str, str], str]) -> bytes:
        """It keeps its format's version."""
        if not block:
            return block
        packed = msgspec.Raw(zstandard.decompress(block[1:]))
        cleaned = self._packed(packed, clean, "")
        if cleaned is packed:
            return block
        return block[:1] + zstandard.compress(msgspec.msgpack.encode(cleaned), 1)

    def _packed(self, packed: Any, clean: Callable[[str, str], str], key: str) -> Any:
        """Decodes one level at a time. Whatever does not change keeps its bytes."""
        view = memoryview(packed)
        if key == "merge":
            patch = msgspec.msgpack.decode(view)
            cleaned = self.plain(clean_patch(patch), clean)
            self.patches_changed += cleaned != patch
            return packed if cleaned == patch else cleaned
        if not SUSPECT.search(view):
            return packed
        tag = view[0]
        if 0xA0 <= tag <= 0xBF or tag in (0xD9, 0xDA, 0xDB):
            text = msgspec.msgpack.decode(view)
            cleaned = clean(text, key)
            return packed if cleaned == text else cleaned
        if 0x90 <= tag <= 0x9F or tag in (0xDC, 0xDD):
            items = msgspec.msgpack.decode(view, type=list[msgspec.Raw])
            new_items = [self._packed(item, clean, key) for item in items]
            is_same = all(new is old for new, old in zip(new_items, items, strict=True))
            return packed if is_same else new_items
        if 0x80 <= tag <= 0x8F or tag in (0xDE, 0xDF):
            fields = msgspec.msgpack.decode(view, type=dict[Any, msgspec.Raw])
            new_fields = {name: self._packed(item, clean, name) for name, item in fields.items()}
            is_same = all(new_fields[name] is item for name, item in fields.items())
            return packed if is_same else new_fields
        return packed

    def _noted(self, text: str, clean: Callable[[str], str]) -> str:
        cleaned = clean(text)
        if cleaned != text:
            self.replacements[text.rstrip("/")] = cleaned.rstrip("/")
            self.replacements.move_to_end(text.rstrip("/"))
        if len(self.replacements) > MOST_REPLACEMENTS:
            self.replacements.popitem(last=False)
        return cleaned


def keys_of(rows: Any) -> Iterator[Any]:
    """In pages, as a cursor that stays open would hold SQLite's log."""
    keys = rows.order_by("pk").values_list("pk", flat=True)
    page = list(keys[:KEYS_AT_A_TIME])
    while page:
        yield from page
        page = list(keys.filter(pk__gt=page[-1])[:KEYS_AT_A_TIME])


def clean_column(model: Any, name: str, cleaner: Cleaner, clean: Callable[[str, str], str]) -> None:
    is_block = isinstance(model._meta.get_field(name), models.BinaryField)
    rows = model.objects.all()
    if not is_block:
        has_a_sign = Q(*(("as_text__contains", sign) for sign in SIGNS), _connector=Q.OR)
        rows = rows.alias(as_text=Cast(name, models.TextField())).filter(has_a_sign)
    for key in keys_of(rows):
        row = model.objects.filter(pk=key)
        old = row.values_list(name, flat=True).first()
        if not old:
            continue
        patches_changed = cleaner.patches_changed
        new = cleaner.block(bytes(old), clean) if is_block else cleaner.plain(old, clean)
        if new == (bytes(old) if is_block else old):
            continue
        if cleaner.patches_changed > patches_changed and name == "additions":
            forget_comparisons(model._meta.apps, key)
        has_size = model._meta.model_name in ("keyframe", "segment")
        row.update(**{name: new}, **({"size": len(new)} if has_size else {}))


def forget_comparisons(apps: Any, revision: Any) -> None:
    """They list its patches line by line. A page works one out again."""
    kept = apps.get_model("scenarios", "KeptComparison").objects
    kept.filter(Q(before__revision=revision) | Q(after__revision=revision)).delete()


def remove_credentials(apps: Any, schema_editor: Any) -> None:
    cleaner = Cleaner()
    passes = (INPUTS, cleaner.in_input), (RESULTS, cleaner.in_result), (ALERTS, cleaner.in_alert)
    for columns, clean in passes:
        for label, names in columns.items():
            for name in names.split():
                clean_column(apps.get_model(label), name, cleaner, clean)


def rewrite_sqlite(apps: Any, schema_editor: Any) -> None:
    """Copies of old rows stay in free space and in the log, also of rows that were deleted."""
    if schema_editor.connection.vendor != "sqlite":
        return
    try:
        with schema_editor.connection.cursor() as cursor:
            cursor.execute("VACUUM")
            is_held, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_held:
            raise OperationalError("another process is reading it")
    except OperationalError as error:  # A full disk must not keep the server from starting.
        logger.warning(
            "The database could not be rewritten, so its files may hold credentials from URLs "
            "until you run VACUUM on it: %s",
            error,
        )


class Migration(migrations.Migration):
    atomic = False

    dependencies = [
        ("live", "0001_initial"),
        ("scenarios", "0018_count_pods"),
    ]

    operations = [
        migrations.RunPython(remove_credentials, migrations.RunPython.noop),
        migrations.RunPython(rewrite_sqlite, migrations.RunPython.noop),
    ]
