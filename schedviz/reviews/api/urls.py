from django.urls import include, path

from schedviz.reviews.api import views

_OF_A_REVIEW = [
    path("", views.ReviewDetail.as_view()),
    path("reviewers/", views.Reviewers.as_view()),
    path("verdicts/", views.Verdicts.as_view()),
    path("close/", views.Close.as_view()),
    path("reopen/", views.Reopen.as_view()),
    path("threads/", views.Threads.as_view()),
    path("activity/", views.Activity.as_view()),
]
_OF_A_THREAD = [
    path("", views.ThreadDetail.as_view()),
    path("comments/", views.Comments.as_view()),
    path("resolve/", views.Resolution.as_view()),
    path("reopen/", views.Resolution.as_view(is_resolved=False)),
]

urlpatterns = [
    path("reviews/", views.Reviews.as_view()),
    path("reviews/<uuid:review_id>/", include(_OF_A_REVIEW)),
    path("threads/<uuid:thread_id>/", include(_OF_A_THREAD)),
    path("inbox/", views.Inbox.as_view()),
    path("inbox/read/", views.InboxRead.as_view()),
    path("members/", views.Members.as_view()),
]
