"""Takes credentials out of URLs, images' names and messages. Doing so again changes nothing."""

import hashlib
import re
from collections.abc import Iterable

OMITTED = "..."

_SCHEME = re.compile(r"(?:[a-zA-Z][\w+.-]{0,30}:)?//")
_AT = re.compile(r"@(?!sha\d+:[^/]*\Z)")  # Not the one before an image's digest.
_QUERY = re.compile(r"([?#])(.+)", re.DOTALL)
_NO_PORT = re.compile(r"\A([^/:\[]*:)\d*[a-zA-Z_%].*", re.DOTALL)
_HOST_AND_QUERY = re.compile(r"[\w.-]+(?::\d+)?[?#].*=")
_REDACTED = re.compile(r"redacted:[0-9a-f]{8}")
_URL_IN_A_WORD = re.compile(r"([^@]*?)([a-zA-Z]{1,10}://.*)")
_NAME_AND_QUERY = re.compile(r"[\w./:-]+\?\w")
_WORD = re.compile(r"[^\s\"]+")


def clean_url(url: str) -> str:
    """With dots for its user and password, and for its query or fragment.

    People do not escape passwords, so one is taken to reach the last @.
    """
    scheme, user, rest = _parts(url)
    if "?" in user or "#" in user:  # That @ may be in the query instead.
        return scheme + OMITTED
    rest = _QUERY.sub(rf"\1{OMITTED}", rest)
    if "http" in scheme:  # Under docker://, a tag may follow the colon.
        rest = _NO_PORT.sub(rf"\1{OMITTED}", rest)
    return f"{scheme}{OMITTED}@{rest}" if user else scheme + rest


def clean_extender_url(url: str) -> str:
    """A well-formed user and password just go. All else leaves dots, and so is never called."""
    scheme, user, rest = _parts(url)
    is_well_formed = scheme and "/" not in user and not _HOST_AND_QUERY.match(user)
    return clean_url(scheme + rest if is_well_formed and user != OMITTED else url)


def clean_image(image: str) -> str:
    """With a short digest for each secret part, so that names which differed still differ."""
    if not may_have_credentials((image,)):
        return image
    scheme, user, rest = _parts(image)
    if not _is_a_user(user, rest):
        user, rest = "", image[len(scheme) :]
    if "?" in user or "#" in user:
        return _redacted(image)
    rest = _QUERY.sub(lambda query: query[1] + _redacted(query[2]), rest)
    return f"{scheme}{_redacted(user)}@{rest}" if user else scheme + rest


def may_have_credentials(images: Iterable[str]) -> bool:
    """A quick look, since a node lists a hundred names. No valid one has any."""
    text = "".join(images)
    return "?" in text or "#" in text or text.count("@") != text.count("@sha256:")


def clean_message(message: str) -> str:
    """With the credentials gone from each URL and image that it quotes."""
    if "://" not in message and "@" not in message and "?" not in message:
        return message
    return _WORD.sub(lambda word: _clean_word(word[0]), message)


def _clean_word(word: str) -> str:
    text = word.rstrip(",")
    comma = word[len(text) :]
    url = _URL_IN_A_WORD.match(text)
    if url:
        return url[1] + clean_url(url[2]) + comma
    _, user, rest = _parts(text)
    if _is_a_user(user, rest) or _NAME_AND_QUERY.match(text):
        return clean_url(text) + comma
    return word


def _parts(url: str) -> tuple[str, str, str]:
    """Its scheme with the slashes, whatever is before its last @, and the rest."""
    found = _SCHEME.match(url)
    start = found.end() if found else 0
    at = url.rfind("@", start)
    if at >= 0 and not _AT.match(url, at):
        at = url.rfind("@", start, at)
    return url[:start], url[start : max(at, start)], url[max(at + 1, start) :]


def _is_a_user(user: str, rest: str) -> bool:
    """Not so in an email address, or in `app@latest`."""
    return bool(user) and (":" in user or "/" in rest or "?" in user)


def _redacted(secret: str) -> str:
    if _REDACTED.fullmatch(secret):
        return secret
    digest = hashlib.sha256(secret.encode(errors="replace")).hexdigest()
    return f"redacted:{digest[:8]}"
