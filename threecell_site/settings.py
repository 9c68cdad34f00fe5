from pathlib import Path

from django.http.request import split_domain_port

from threecell_site import cookies, data_folder, environment, logs

DATA_DIR = data_folder.prepare()
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = environment.debug()
SECRET_KEY = environment.secret_key() or data_folder.secret_key()
RATE_LIMITS = environment.rate_limits()
NIGHTLY_BACKUPS = environment.nightly_backups()
PROOF_MB = environment.proof_megabytes()
CONTACT = environment.contact()
SITE_NAME = environment.site_name()
INVITE_CODE = environment.invite_code()

# With no public URL this is someone's own machine, reached by whatever name their network uses.
PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = [split_domain_port(PUBLIC_URL.netloc)[0]] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.geturl()] if PUBLIC_URL else []
IS_HTTPS = bool(PUBLIC_URL and PUBLIC_URL.scheme == "https")
TRUSTED_PROXIES = environment.trusted_proxies(default=int(IS_HTTPS))  # TLS takes a proxy
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 * IS_HTTPS
# HSTS for subdomains, and preloading, would bind sites that aren't ours.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"] if IS_HTTPS else []

INSTALLED_APPS = [
    "allauth",
    "allauth.account",
    "game",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
]

# The registry of modes. Each one's routes are in the urls.py beside its mode.py.
GAME_MODES = [
    "game.modes.practice.mode.PracticeMode",
    "game.modes.streak.mode.StreakMode",
    "game.modes.daily.mode.DailyMode",
    "game.modes.tournament.mode.TournamentMode",
    "game.modes.guided.mode.GuidedMode",
    "game.modes.lesson.mode.LessonMode",
    "game.modes.puzzle.mode.PuzzleMode",
    "game.modes.match.mode.MatchMode",
]

MIDDLEWARE = [
    "threecell_site.middleware.outermost",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "threecell_site.middleware.browser_policies",
    "game.views.parts.language.middleware",
    "threecell_site.old_cookies.CarryOverMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "game.views.parts.club.middleware",
    "game.views.parts.middleware.GuardMiddleware",
]

ROOT_URLCONF = "threecell_site.urls"
WSGI_APPLICATION = "threecell_site.wsgi.application"
CSRF_FAILURE_VIEW = "game.views.pages.sign_in.csrf_failure"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "game.views.parts.visitor.context",
                "game.views.parts.my_game.context",
            ],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# In the database, so that every process and node counts the same attempts.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "threecell_cache",
        "KEY_FUNCTION": "game.services.codes.code_for",  # its keys would hold addresses
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

TASKS = {
    "default": {
        "BACKEND": "django_tasks_db.DatabaseBackend",
        "QUEUES": ["mail", "upkeep", "dealing", "backups", "proofs"],
    }
}
TASK_WORKER_POOL = "threecell_site.postgres_pool.use"  # which gives up on a silent PostgreSQL

AUTH_USER_MODEL = "game.Player"
AUTHENTICATION_BACKENDS = ["threecell_site.sessions.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "game.views.parts.form_words.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "game.views.pages.sign_in.Adapter"
ACCOUNT_FORMS = {
    "login": "game.views.pages.sign_in.LoginForm",
    "signup": "game.views.pages.sign_in.SignupForm",
    "change_password": "game.views.pages.passwords.ChangeForm",
    "reset_password": "game.views.pages.passwords.ResetForm",
    "reset_password_from_key": "game.views.pages.passwords.ChooseForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "game.services.reset_links.Tokens"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_USERNAME_VALIDATORS = "game.models.player.NAME_VALIDATORS"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_UNIQUE_EMAIL = False  # or sign-up would tell strangers whose address we hold
# An address may be a class of 40, with their slips of the finger.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip" if RATE_LIMITS else None,
    "login": "120/m/ip" if RATE_LIMITS else None,
    "login_failed": "30/m/ip,5/300s/key",
    "reset_password": "20/m/ip",
    "reset_mail": "5/h/key",
}

MAIL = environment.mail(PUBLIC_URL)
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if MAIL.host else 'dummy'}.EmailBackend"
EMAIL_HOST, EMAIL_PORT = MAIL.host, MAIL.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = MAIL.user, MAIL.password
EMAIL_USE_TLS, EMAIL_USE_SSL = MAIL.scheme == "smtp+tls", MAIL.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = MAIL.sender

SESSION_COOKIE_NAME = cookies.name_for("session", SECRET_KEY)
CSRF_COOKIE_NAME = cookies.name_for("csrf", SECRET_KEY)
MESSAGE_COOKIE_NAME = cookies.name_for("messages", SECRET_KEY)
GUEST_COOKIE_NAME = cookies.name_for("guest", SECRET_KEY)
LANGUAGE_COOKIE_NAME = cookies.name_for("language", SECRET_KEY)
LINK_LANGUAGE_COOKIE_NAME = cookies.name_for("link", SECRET_KEY)
MESSAGE_STORAGE = "threecell_site.messages.CookieStorage"
SESSION_ENGINE = "threecell_site.sessions"
# A guest's games hang on the session, so it lasts as long as browsers keep a cookie.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
MAX_REQUEST_BYTES = 700_000  # room for the longest solution, even form-encoded
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES
DATA_UPLOAD_MAX_NUMBER_FILES = 2

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "threecell_site.storage.StaticStorage"}}
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en"
LANGUAGES = [  # each by its own name, for the picker
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-br", "Português (Brasil)"),
    ("ja", "日本語"),
    ("zh-hans", "简体中文"),
]
LOCALE_PATHS = [_PACKAGE.parent / "game" / "locale"]  # named, so that ours win over allauth's
FORMAT_MODULE_PATH = "threecell_site.formats"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "threecell_site.logs.RedactingFormatter",
            "fmt": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},  # a refused move is not news
        "django.request": {"filters": [logs.has_traceback]},
        "threecell_site": {"level": "INFO"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the request is logged anyway
    },
}
