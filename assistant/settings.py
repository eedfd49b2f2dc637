"""Django settings. docs/hosting.md lists the ones that come from environment variables."""

from pathlib import Path
from typing import Any

from assistant import datafolder, environment
from assistant.engine import limits

_PACKAGE = Path(__file__).resolve().parent
# The wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = datafolder.locate()
PUBLIC_URL = environment.public_url()
TAKES_NEW_GROUPS = environment.takes_new_groups()
BACKUPS_KEPT = environment.backups_kept()

DEBUG = False
SECRET_KEY = datafolder.secret_key(DATA_DIR)
ROOT_URLCONF = "assistant.urls"

INSTALLED_APPS = [
    "assistant.games.voyage",
    "assistant.games.saturn",
    "assistant.games.shiprace",
    "assistant.games.carrrds",
    "assistant.games.guilds",
    "assistant.games.scorepad",
    "assistant.web",
    "assistant.groups",
    "assistant.editions",
    "assistant.pads",
    "assistant.plays",
    "assistant.tables",
    "assistant.printing",
    "assistant.playlog",
    "assistant.history",
    "assistant.sharing",
    "assistant.scanning",
    "assistant.transfer",
    "assistant.commands",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "assistant.web.middleware.withdraw_local_hsts",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "assistant.web.languages.LocaleMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "assistant.web.middleware.check_host_and_size",
    "assistant.web.middleware.private_responses",
    "assistant.web.middleware.secure_cookies",
    "assistant.web.outages.OutageMiddleware",
    "assistant.groups.middleware.DeletedGroupMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "assistant.groups.authentication.remember_devices",
    "assistant.offline.middleware.mark_responses",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "django.templatetags.l10n", "assistant.web.components"],
            "context_processors": ["django.template.context_processors.request"],
        },
    }
]

DATABASES: dict[str, dict[str, Any]] = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# It holds web.ratelimit's counters. The default of 300 entries is too few for a hall full of phones.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "assistant.web.staticfiles.Storage"}}
WHITENOISE_USE_FINDERS = True  # So that `manage.py runserver` and the tests need nothing collected.
WHITENOISE_ALLOW_ALL_ORIGINS = False

# The list cannot say "any IP address", so web.middleware checks the host.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "assistant.web.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.BODY_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000  # The pad builder sends up to 45 for each of its 40 rows.
# web.body_buffer has already spooled a large upload. A second copy by Django would be a 500 on a full disk.
FILE_UPLOAD_MAX_MEMORY_SIZE = limits.BODY_BYTES + limits.IMPORT_BYTES
SECURE_REFERRER_POLICY = "same-origin"  # "no-referrer" would break Django's origin check.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers log an error for it on plain HTTP.
CSRF_COOKIE_SECURE = True  # secure_cookies lifts this on plain HTTP.
COOKIES_WITH_HTTP_FALLBACK = ["csrftoken", "tableside_printer", "django_language"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if PUBLIC_URL.startswith("https:") else 0  # Sent only over HTTPS.
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains: they are not Tableside's, and may be on plain HTTP.
    "security.W008",  # Redirecting to HTTPS: the proxy does, and the LAN and loopback must work without it.
    "security.W021",  # HSTS preloading: it binds a whole domain, so only the domain's owner can ask for it.
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["assistant.api.authentication.BearerTokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],  # Views ask `authorise`, as pages do.
    "DEFAULT_PARSER_CLASSES": ["assistant.api.parsers.JSONObjectParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "assistant.api.negotiation.IgnoreAcceptNegotiation",
    "DEFAULT_PAGINATION_CLASS": "assistant.api.pagination.StrictPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "assistant.api.exceptions.exception_handler",
    "UNAUTHENTICATED_USER": None,
    "UNICODE_JSON": False,  # An error may quote half of a surrogate pair, which UTF-8 cannot hold.
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tableside",
    "DESCRIPTION": "Start board-game tables, play them, and read a group's results.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
}

TIME_ZONE = "UTC"
USE_I18N = True
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "German"), ("ja", "Japanese")]
LOCALE_PATHS = [_PACKAGE / "locale"]
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60  # The longest that browsers allow.
LANGUAGE_COOKIE_SAMESITE = "Lax"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": "assistant.web.logs.RedactingFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "loggers": {
        "django": {"handlers": ["console"], "level": "ERROR", "propagate": False},
        "django.server": {"handlers": ["console"], "level": "INFO", "propagate": False},  # `runserver`'s.
        "assistant": {"handlers": ["console"], "level": "WARNING"},
    },
}
