"""Template tags for a live cluster's times, links and freshness."""

from django import template

from schedviz.live.pages import addresses, freshness, times
from schedviz.words import duration

register = template.Library()

register.filter("clock", times.clock)
register.filter("duration", duration)
register.filter("rfc3339", times.rfc3339)
register.filter("at_query", addresses.at_query)
register.filter("freshness", freshness.freshness_of)
register.simple_tag(addresses.moment_url)
