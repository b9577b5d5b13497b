from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from schedviz.accounts import views
from schedviz.accounts.access import open_to_viewers

urlpatterns = [
    path("sign-in/", LoginView.as_view(template_name="accounts/sign_in.html"), name="sign-in"),
    path("sign-in/<str:key>/", views.follow_link, name="sign-in-link"),
    path("sign-out/", open_to_viewers(LogoutView.as_view()), name="sign-out"),
]
