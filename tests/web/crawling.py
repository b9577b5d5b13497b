"""Follows every link, as a visitor with time on their hands would."""

from collections import Counter
from html.parser import HTMLParser
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from django.urls import resolve


class Page(HTMLParser):
    """A response that a crawl got, with its tags, links and forms."""

    def __init__(self, url, response):
        super().__init__()
        self.url, self.response, self.tags = url, response, []
        self.route = resolve(urlsplit(url).path).url_name
        self.text = response.getvalue().decode()
        if response["Content-Type"].startswith("text/html"):
            self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    @property
    def links(self):
        found = [self.response.get("Location")]
        for tag, named in self.tags:
            found += [named.get(each) for each in ("hx-get", "data-reel")]
            found.append(named.get("href") if tag == "a" else None)
        return [
            urldefrag(urljoin(self.url, each)).url for each in found if each and each[:5] != "data:"
        ]

    @property
    def posts_to(self):
        forms = (named for tag, named in self.tags if named.get("method") == "post")
        return [urljoin(self.url, each.get("action", "")) for each in forms]


def crawl(client, *urls, of_a_kind=1):
    """Visits the URLs, a few more pages of each route, and one for each of its query parameters."""
    waiting, seen, visits = list(urls), set(urls), Counter()
    while waiting:
        parts = urlsplit(url := waiting.pop(0))
        assert not parts.scheme, url
        route, parameters = resolve(parts.path).route, parse_qs(parts.query)
        is_new = any(not visits[route, each] for each in parameters)
        if url in urls or is_new or (not parameters and visits[route] < of_a_kind):
            visits.update([(route, each) for each in parameters] or [route])
            yield (page := Page(url, client.get(url)))
            waiting += [each for each in dict.fromkeys(page.links) if each not in seen]
            seen.update(waiting)
