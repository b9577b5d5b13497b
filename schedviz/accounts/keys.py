"""Random keys, of which the database holds only a digest."""

import hashlib
import secrets


def new_key(prefix: str = "") -> str:
    return prefix + secrets.token_urlsafe(32)


def digest_of(key: str) -> str:
    # A key is random and long, so a slow hash would add nothing.
    return hashlib.sha256(key.encode()).hexdigest()
