"""Template filters that part the notices at the top of a page from those at its foot."""

from django import template

from schedviz.analysis.report.footnotes import FOOTNOTES

register = template.Library()

Notices = list[dict[str, str]]


@register.filter
def less_footnotes(notices: Notices | None) -> Notices:
    return [each for each in notices or () if each["code"] not in FOOTNOTES]


@register.filter
def footnotes(notices: Notices | None) -> Notices:
    return [each for each in notices or () if each["code"] in FOOTNOTES]
