"""The forms of accounts and teams, and django-allauth's with our labels."""

from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.auth.password_validation import validate_password

from schedviz.accounts.models import Role, Token, User
from schedviz.web import LineField

_PASSWORD_HELP = "at least 10 characters"


class TeamForm(forms.Form):
    """A team's name."""

    name = LineField(max_length=200, label="Team name")


class RoleForm(forms.Form):
    """A member's role."""

    role = forms.ChoiceField(choices=Role)


class InvitationForm(forms.Form):
    """The role that an invitation gives, and a note of whom it is for."""

    note = LineField(max_length=100, required=False, label="For whom", help_text="optional")
    role = forms.ChoiceField(choices=Role, initial=Role.EDITOR)


class TokenForm(forms.Form):
    """A new API token's name and scope."""

    name = LineField(max_length=100, help_text="where it is used")
    scope = forms.ChoiceField(
        choices=[(each.value, each.label) for each in (Token.Scope.READ, Token.Scope.WRITE)],
        label="Access",
    )


class ProfileForm(forms.Form):
    """A user's name and email address."""

    name = LineField(
        max_length=150,
        required=False,
        help_text="as teammates see it",
        widget=forms.TextInput({"autocomplete": "name"}),
    )
    email = forms.EmailField(
        max_length=254,
        required=False,
        help_text="for reviews, and to reset your password",
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class AccountForm(ProfileForm):
    """A user's own profile. A new address takes their password, since it can be used to reset it."""

    password = forms.CharField(
        required=False,
        strip=False,
        label="Current password",
        help_text="only to change your email",
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"name": user.name, "email": user.email})
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]
            self.fields["email"].help_text = "for reviews"

    def clean_password(self) -> str:
        if "email" in self.changed_data and not self.user.check_password(
            self.cleaned_data["password"]
        ):
            raise forms.ValidationError("Give your current password to change your email.")
        return ""


class NewUserForm(ProfileForm):
    """The account that someone makes to accept an invitation."""

    username = forms.CharField(
        max_length=40,
        label="User name",
        help_text="to sign in, and for @mentions",
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        strip=False,
        help_text=_PASSWORD_HELP,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    field_order = ["name", "email", "username", "password"]

    def clean_username(self) -> str:
        return str(get_adapter().clean_username(self.cleaned_data["username"]))

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password


class _RelabelledForm(forms.Form):
    """Our labels for allauth's forms, which repeat each as a placeholder and put markup in help."""

    _LABELS = {
        "login": "User name",
        "oldpassword": "Current password",
        "password1": "New password",
        "password2": "New password again",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label = self._LABELS.get(name, field.label)
            field.help_text = _PASSWORD_HELP if name == "password1" else ""
            field.widget.attrs.pop("placeholder", None)


class SignInForm(_RelabelledForm, allauth_forms.LoginForm):  # type: ignore[misc]
    """A user name and a password."""


class ChangePasswordForm(_RelabelledForm, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    """A new password, for a user who gives their current one."""


class SetPasswordForm(_RelabelledForm, allauth_forms.SetPasswordForm):  # type: ignore[misc]
    """A first password, for a user who has none."""


class NewPasswordForm(_RelabelledForm, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    """A new password, for a user who has followed a reset link."""


class ResetPasswordForm(forms.Form):
    """The email address to send a reset link to."""

    email = forms.EmailField(max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))
