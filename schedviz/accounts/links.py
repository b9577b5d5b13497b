"""Sign-in links, for someone who can run commands beside the data folder."""

from datetime import timedelta

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.core import signing
from django.urls import reverse
from django.utils.crypto import salted_hmac

from schedviz.accounts.models import User

LIFETIME = timedelta(hours=12)

_SALT = "schedviz.sign-in.2"


def sign_in_path(user: User) -> str:
    """The path of a link that signs the user in, until it expires or their password changes."""
    key = signing.dumps([user.pk, _password_stamp(user)], salt=_SALT)
    return reverse("sign-in-link", args=[key])


def password_reset_path(user: User) -> str:
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), key])


def user_for(key: str) -> User | None:
    try:
        user_id, stamp = signing.loads(key, salt=_SALT, max_age=LIFETIME)
    except signing.BadSignature:
        return None
    user = User.objects.filter(pk=user_id, is_active=True).first()
    return user if user and stamp == _password_stamp(user) else None


def _password_stamp(user: User) -> str:
    """A short text that changes with the password, and tells nothing of it."""
    return salted_hmac(_SALT, user.password, algorithm="sha256").hexdigest()[:12]
