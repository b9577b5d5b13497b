"""Settings come from the environment. `docs/deployment.md` lists them."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

import schedviz
from schedviz.garbage_collector import collect_less_often
from schedviz.site import checked
from schedviz.site.data_folder import data_folder, stored_secret_key

collect_less_often()  # Every process of the site reads this first.

env = environ.Env()
PACKAGE = Path(schedviz.__file__).parent
# Holds templates/ and static/. A wheel has them inside the package, and a checkout beside it.
BASE_DIR = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder()

SECRET_KEY = os.environ.get("SCHEDVIZ_SECRET_KEY") or stored_secret_key(DATA_DIR)
DEBUG = env.bool("SCHEDVIZ_DEBUG", default=False)
# Where people reach schedviz, with no slash at the end. Links in email start with it.
PUBLIC_URL = checked.origin(env.str("SCHEDVIZ_PUBLIC_URL", default=""))
_hosts = env.list("SCHEDVIZ_HOSTS", default=[])
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *_hosts]
CSRF_TRUSTED_ORIGINS = [f"https://{host}" for host in _hosts]  # For a proxy that ends TLS.
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
if SESSION_COOKIE_SECURE:
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    # Only the proxy sees plain HTTP, so it must redirect (W008). Whether subdomains (W005) and
    # browsers' preload lists (W021) are bound too is for the domain's owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]
ALLOWED_EXTENDERS = env.list("SCHEDVIZ_ALLOWED_EXTENDERS", default=[])
ALLOWED_WEBHOOKS = checked.url_prefixes("SCHEDVIZ_ALLOWED_WEBHOOKS")
RUN_SECONDS = checked.count("SCHEDVIZ_RUN_SECONDS", 3600)
RUN_MEMORY_MIB = checked.count("SCHEDVIZ_RUN_MEMORY_MIB", 4096)
REQUEST_SECONDS = checked.seconds("SCHEDVIZ_REQUEST_SECONDS", 1.5)
REQUEST_MEMORY_MIB = checked.count("SCHEDVIZ_REQUEST_MEMORY_MIB", 150)
LARGE_RUNS = checked.count("SCHEDVIZ_LARGE_RUNS", 2)
SMALL_RUN_SECONDS = checked.seconds("SCHEDVIZ_SMALL_RUN_SECONDS", 5)
HEARTBEAT_SECONDS = checked.seconds("SCHEDVIZ_HEARTBEAT_SECONDS", 5)
LEASE_SECONDS = checked.seconds("SCHEDVIZ_LEASE_SECONDS", 40)
checked.lease_outlasts_heartbeats(LEASE_SECONDS, HEARTBEAT_SECONDS)
REAP_SECONDS = checked.seconds("SCHEDVIZ_REAP_SECONDS", 5)
API_REQUESTS = checked.count("SCHEDVIZ_API_REQUESTS", 12_000)
API_WRITES = checked.count("SCHEDVIZ_API_WRITES", 600)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_ace",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_htmx",
    "template_partials",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "schedviz.jobs",
    "schedviz.accounts",
    "schedviz.clusters",
    "schedviz.scenarios",
    "schedviz.reviews",
    "schedviz.sharing",
    "schedviz.live",
    "schedviz.api",
]
MIDDLEWARE = [
    "schedviz.site.proxy.public_scheme",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "schedviz.site.full_disk.mind_the_disks",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "schedviz.sharing.middleware.ShareMiddleware",
    "schedviz.accounts.middleware.AccessMiddleware",
    "schedviz.accounts.sent_forms.SentFormsMiddleware",
    "schedviz.site.races.RacesMiddleware",
    "schedviz.site.form_addresses.redirect_to_page",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "schedviz.site.bounds.within_allowance",
]
CSRF_FAILURE_VIEW = "schedviz.site.views.expired_form"
ROOT_URLCONF = "schedviz.site.urls"
WSGI_APPLICATION = "schedviz.site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "schedviz.accounts.context_processors.acting",
            ],
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "schedviz.scenarios.templatetags.scheduling",
                "template_partials.templatetags.partials",
            ],
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "db.sqlite3",
}
if env.str("DATABASE_URL", default=""):
    _database = env.db("DATABASE_URL")
if _database["ENGINE"].endswith("sqlite3"):
    # SQLite has one writer. Taking the lock up front makes the others wait instead of fail.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON",
    }
elif "postgresql" in _database["ENGINE"]:
    _database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    # Connecting costs as much as a small request, so each web thread keeps its connection.
    _database = {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True} | _database
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", default="")
EMBEDDED_BROKER = not CELERY_BROKER_URL
# An upload must not wait long for a broker that is down or frozen.
_broker_seconds = checked.seconds("SCHEDVIZ_BROKER_SECONDS", 5 if EMBEDDED_BROKER else 3)
if EMBEDDED_BROKER:
    CELERY_BROKER_URL = f"sqlite:///{DATA_DIR / 'broker.sqlite3'}"
    CELERY_BROKER_TRANSPORT = "schedviz.site.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"connect_args": {"timeout": _broker_seconds}}
elif CELERY_BROKER_URL.startswith("redis"):
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "max_retries": 0,
        "socket_connect_timeout": _broker_seconds,
        "socket_timeout": _broker_seconds,
    }
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # The reaper sends again what could not be sent.
# Threads only watch: each job is done by a runner. The spare two are for small jobs and mail.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = LARGE_RUNS + 2
CELERY_WORKER_PREFETCH_MULTIPLIER = 4
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None

_email_url = env.str("EMAIL_URL", default="")
SENDS_EMAIL = bool(_email_url)
vars().update(checked.email_settings(_email_url or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", default="") or "schedviz@localhost"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator"},
]
PASSWORD_RESET_TIMEOUT = 2 * 3600
LOGIN_URL = LOGOUT_REDIRECT_URL = "account_login"
LOGIN_REDIRECT_URL = "scenarios"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

ACCOUNT_ADAPTER = "schedviz.accounts.adapters.AccountAdapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_BLACKLIST = ["owner"]  # The command line acts for whoever has this name.
ACCOUNT_USERNAME_VALIDATORS = "schedviz.accounts.usernames.VALIDATORS"
ACCOUNT_RATE_LIMITS = {"login_failed": "20/15m/ip,5/15m/key", "reset_password": "20/h/ip,3/h/key"}
# Sign-ins are counted in the database, where every process sees them and a restart keeps them. Past
# MAX_ENTRIES, 300 by default, Django drops live counts.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "accounts_throttle",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
    "api": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
}

OIDC_ISSUER = env.str("SCHEDVIZ_OIDC_ISSUER", default="").rstrip("/")
OIDC_NAME = env.str("SCHEDVIZ_OIDC_NAME", default="") or "SSO"
OIDC_TEAM = checked.team_id(env.str("SCHEDVIZ_OIDC_TEAM", default=""))
OIDC_ROLE = checked.role(env.str("SCHEDVIZ_OIDC_ROLE", default="") or "viewer")
OIDC_DOMAINS = checked.email_domains("SCHEDVIZ_OIDC_DOMAINS")
_auth_method = checked.auth_method(env.str("SCHEDVIZ_OIDC_AUTH_METHOD", default=""))
# Not through `env`, which takes a value that starts with $ for another variable's name.
_client_secret = os.environ.get("SCHEDVIZ_OIDC_CLIENT_SECRET", "")
if _auth_method == "client_secret_basic":
    # RFC 6749, 2.3.1 has it form-encoded, and allauth leaves that out. Not all providers decode it,
    # so only the characters that decoding would change are escaped.
    _client_secret = _client_secret.replace("%", "%25").replace("+", "%2B")
_provider = {
    "provider_id": "oidc",
    "name": OIDC_NAME,
    "client_id": env.str("SCHEDVIZ_OIDC_CLIENT_ID", default=""),
    "secret": _client_secret,
    "settings": {
        "server_url": OIDC_ISSUER,
        "oauth_pkce_enabled": True,
        "token_auth_method": _auth_method,
    },
}
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [_provider] if OIDC_ISSUER else []}}
SOCIALACCOUNT_ADAPTER = "schedviz.accounts.adapters.ProviderAdapter"

# Browsers share cookies between all ports of a host, so Django's default names would clash.
SESSION_COOKIE_NAME = "schedviz_session"
CSRF_COOKIE_NAME = "schedviz_csrf"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

FILE_UPLOAD_HANDLERS = ["schedviz.site.uploads.UnlinkedFileUploadHandler"]
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 2**20
DATA_UPLOAD_MAX_NUMBER_FILES = 1000

STATIC_URL = "static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # Files are served in place, so there is nothing to collect.

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["schedviz.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["schedviz.accounts.authentication.TokenMayAct"],
    "DEFAULT_METADATA_CLASS": None,  # The schema describes the routes, and OPTIONS does not.
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "schedviz.api.schema.Schema",
    "DEFAULT_THROTTLE_CLASSES": [
        "schedviz.api.throttles.Requests",
        "schedviz.api.throttles.Writes",
    ],
    "EXCEPTION_HANDLER": "schedviz.api.errors.handle",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "schedviz",
    "DESCRIPTION": "Explains Kubernetes scheduling. Send `Authorization: Bearer TOKEN`.",
    "VERSION": schedviz.__version__,
    "TAGS": [{"name": name} for name in ("explain", "scenarios", "runs", "decisions", "studies")],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {
        "StatusEnum": "schedviz.jobs.models.Job.Status",
        "ReviewStatusEnum": "schedviz.reviews.models.Review.Status",
        "KindEnum": "schedviz.scenarios.models.Study.Kind",
        "EventKindEnum": "schedviz.reviews.models.Event.Kind",
    },
    "SERVE_PERMISSIONS": REST_FRAMEWORK["DEFAULT_PERMISSION_CLASSES"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "schedviz.site.logs.KeyHidingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
