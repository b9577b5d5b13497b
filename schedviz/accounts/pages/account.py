"""A user's own name, email and password."""

from allauth.account import views as allauth_views
from allauth.core import ratelimit
from allauth.decorators import rate_limit
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.http import require_http_methods
from django.views.generic import TemplateView

from schedviz.accounts import forms, resets
from schedviz.accounts.access import personal
from schedviz.accounts.teams import acting_user
from schedviz.web import error_page, server_url

_as_a_form = require_http_methods(["GET", "HEAD", "POST"])

change_password = personal(
    _as_a_form(
        allauth_views.PasswordChangeView.as_view(
            template_name="accounts/password.html",
            form_class=forms.ChangePasswordForm,
        )
    )
)
reset_sent = login_not_required(TemplateView.as_view(template_name="accounts/reset_sent.html"))
reset_password = allauth_views.PasswordResetFromKeyView.as_view(
    template_name="accounts/password.html",
    form_class=forms.NewPasswordForm,
    success_url=reverse_lazy("account_login"),
)
_set_password = allauth_views.PasswordSetView.as_view(
    template_name="accounts/password.html",
    form_class=forms.SetPasswordForm,
)


@personal
@_as_a_form
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def detail(request: HttpRequest) -> HttpResponse:
    user = acting_user(request)
    form = forms.AccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        user.name = form.cleaned_data["name"]
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["name", "email"])
        messages.success(request, "Your account is saved.")
        return redirect("account")
    context = {"form": form, "uses_provider": _uses_provider(request)}
    return render(request, "accounts/account.html", context, status=400 if form.errors else 200)


@personal
@_as_a_form
def set_password(request: HttpRequest) -> HttpResponse:
    if _uses_provider(request) and not acting_user(request).has_usable_password():
        text = "You sign in through your organisation, and a password would outlast its say."
        return error_page(request, 403, "Your account has no password", text)
    response: HttpResponse = _set_password(request)
    return response


@login_not_required
@_as_a_form
def ask_for_reset(request: HttpRequest) -> HttpResponse:
    form = forms.ResetPasswordForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/reset.html", {"form": form})
    email = form.cleaned_data["email"]
    refusal: HttpResponse | None = ratelimit.consume_or_429(
        request, action="reset_password", key=email.lower()
    )
    if refusal:
        return refusal
    if resets.ask_for_links(email, server_url(request)):
        return redirect("account_reset_password_done")
    form.add_error(None, "The server cannot send email just now. Try again in a few minutes.")
    return render(request, "accounts/reset.html", {"form": form}, status=503)


def _uses_provider(request: HttpRequest) -> bool:
    return bool(SocialAccount.objects.filter(user=request.user).exists())
