"""Settings for tests, which never touch the user's own data folder, database or broker."""

import os
import tempfile

_data_folder = tempfile.TemporaryDirectory()
os.environ["SCHEDVIZ_DATA_DIR"] = _data_folder.name
os.environ["CELERY_BROKER_URL"] = "memory://"
os.environ["DATABASE_URL"] = (
    os.environ["TEST_POSTGRES_URL"] if os.environ.get("TEST_ON_POSTGRES") else ""
)

from schedviz.site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client builds its own middleware, and WhiteNoise would index every static file for each.
WHITENOISE_AUTOREFRESH = True
