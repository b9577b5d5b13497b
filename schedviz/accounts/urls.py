"""Of django-allauth's routes, only those in use are here, under the names that it looks up."""

from allauth.socialaccount.providers.openid_connect import views as provider
from django.contrib.auth.views import LogoutView
from django.urls import include, path

from schedviz.accounts.access import personal
from schedviz.accounts.pages import account, invitations, sign_in, team, tokens

_OF_A_TEAM = [
    path("", team.detail, name="team"),
    path("rename/", team.rename, name="rename-team"),
    path("leave/", team.leave, name="leave-team"),
    path("members/<int:member_id>/role/", team.set_role, name="set-role"),
    path("members/<int:member_id>/remove/", team.remove, name="remove-member"),
    path("invitations/", team.invite, name="invite"),
    path(
        "invitations/<uuid:invitation_id>/revoke/", team.revoke_invitation, name="revoke-invitation"
    ),
    path("tokens/", tokens.index, name="tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke-token"),
]

urlpatterns = [
    path("sign-in/", sign_in.with_password, name="account_login"),
    path("sign-in/<str:key>/", sign_in.follow_link, name="sign-in-link"),
    path("sign-out/", personal(LogoutView.as_view()), name="sign-out"),
    path("sso/<str:provider_id>/", sign_in.to_provider, name="openid_connect_login"),
    path("sso/<str:provider_id>/callback/", provider.callback, name="openid_connect_callback"),
    path("account/", account.detail, name="account"),
    path("account/off/", sign_in.deactivated, name="account_inactive"),
    path("account/password/", account.change_password, name="account_change_password"),
    path("account/password/set/", account.set_password, name="account_set_password"),
    path("reset/", account.ask_for_reset, name="account_reset_password"),
    path("reset/sent/", account.reset_sent, name="account_reset_password_done"),
    path(
        "reset/<slug:uidb36>/<slug:key>/",
        account.reset_password,
        name="account_reset_password_from_key",
    ),
    path("join/", invitations.join, name="join"),
    path("join/<str:key>/", invitations.follow_link, name="invitation-link"),
    path("teams/new/", team.new, name="new-team"),
    path("teams/<uuid:team_id>/", include(_OF_A_TEAM)),
]
