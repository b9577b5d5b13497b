"""The URLs of reviews and the inbox."""

from django.urls import include, path

from schedviz.reviews.pages import actions, views

_OF_A_REVIEW = [
    path("", views.detail, name="review"),
    path("seen/", views.seen, name="review-seen"),
    path("threads/", actions.start_thread, name="start-thread"),
    path("threads/<uuid:thread_id>/", actions.answer, name="answer-thread"),
    path("verdicts/", actions.judge, name="judge"),
    path("reviewers/", actions.ask, name="ask-reviewers"),
    path("close/", actions.close, name="close-review"),
    path("reopen/", actions.reopen, name="reopen-review"),
]

urlpatterns = [
    path("inbox/", views.own_inbox, name="inbox"),
    path("reviews/", views.index, name="reviews"),
    path("reviews/<uuid:review_id>/", include(_OF_A_REVIEW)),
    path("runs/<uuid:run_id>/review/", views.new, name="new-review"),
]
