"""The ways in, around django-allauth's own views."""

import logging
from urllib.parse import parse_qs, urlsplit

from allauth.account.views import LoginView
from allauth.socialaccount.providers.openid_connect import views as provider
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from requests import RequestException

from schedviz.accounts.adapters import nonce_for
from schedviz.accounts.forms import SignInForm
from schedviz.accounts.links import user_for
from schedviz.web import error_page

logger = logging.getLogger(__name__)

with_password = LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm)


@login_not_required
@require_safe
@never_cache
def follow_link(request: HttpRequest, key: str) -> HttpResponse:
    user = user_for(key)
    if user:
        login(request, user)
        page = request.GET.get("next", "")
        is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, None)
        return HttpResponseRedirect(page) if is_ours else redirect("scenarios")
    context = {"form": SignInForm(), "bad_link": True}
    return render(request, "accounts/sign_in.html", context, status=403)


@login_not_required
@require_POST
@never_cache
def to_provider(request: HttpRequest, provider_id: str) -> HttpResponse:
    """Leaves by a page that refreshes, since `form-action` stops a form's redirect to another site.

    Listing the provider in the policy would not do, as it may redirect again, to anywhere.
    """
    try:
        onward: HttpResponse = provider.login(request, provider_id)
    except (RequestException, KeyError) as error:
        logger.error("The configuration of SCHEDVIZ_OIDC_ISSUER could not be read: %r", error)
        text = "The server's log has the cause."
        return error_page(request, 502, f"{settings.OIDC_NAME} cannot be reached", text)
    address = onward.get("Location")
    if not address:
        return onward
    [state] = parse_qs(urlsplit(address).query)["state"]
    address += f"&nonce={nonce_for(state)}"  # allauth sends none.
    response = render(request, "accounts/to_provider.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response


@login_not_required
@require_safe
def deactivated(request: HttpRequest) -> HttpResponse:
    return error_page(request, 403, "This account is turned off", "Ask whoever runs this server.")
