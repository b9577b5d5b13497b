"""Sign-in links, for someone who can run commands beside the data folder."""

from datetime import timedelta

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.core import signing
from django.urls import reverse

from schedviz.accounts.models import User

LIFETIME = timedelta(hours=12)

_SALT = "schedviz.sign-in"


def sign_in_path(user: User) -> str:
    return reverse("sign-in-link", args=[signing.dumps(user.pk, salt=_SALT)])


def password_reset_path(user: User) -> str:
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), key])


def user_for(key: str) -> User | None:
    try:
        user_id = signing.loads(key, salt=_SALT, max_age=LIFETIME)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=user_id, is_active=True).first()
