from django.urls import include, path

from schedviz.reviews import actions, pages

_OF_A_REVIEW = [
    path("", pages.detail, name="review"),
    path("seen/", pages.seen, name="review-seen"),
    path("threads/", actions.start_thread, name="start-thread"),
    path("threads/<uuid:thread_id>/", actions.answer, name="answer-thread"),
    path("verdicts/", actions.judge, name="judge"),
    path("reviewers/", actions.ask, name="ask-reviewers"),
    path("close/", actions.close, name="close-review"),
    path("reopen/", actions.reopen, name="reopen-review"),
]

urlpatterns = [
    path("inbox/", pages.own_inbox, name="inbox"),
    path("reviews/", pages.index, name="reviews"),
    path("reviews/<uuid:review_id>/", include(_OF_A_REVIEW)),
    path("runs/<uuid:run_id>/review/", pages.new, name="new-review"),
]
