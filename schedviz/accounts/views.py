from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from schedviz.accounts.links import user_for


@login_not_required
@require_safe
@never_cache
def follow_link(request: HttpRequest, key: str) -> HttpResponse:
    if user := user_for(key):
        login(request, user)
        return redirect("scenarios")
    context = {"form": AuthenticationForm(), "bad_link": True}
    return render(request, "accounts/sign_in.html", context, status=403)
