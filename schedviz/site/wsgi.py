"""The WSGI application, for any web server."""

import os

from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel

from schedviz.garbage_collector import share_one_heap
from schedviz.site.full_disk import DrainingParser

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "schedviz.site.settings")

HTTPChannel.parser_class = DrainingParser  # Here, since `waitress-serve` has no option for it.
share_one_heap()

application = get_wsgi_application()
