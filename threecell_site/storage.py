from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Our modules import each other by hashed name, so a release never mixes with a cached one.
    # Django's own switch for this trips over the bare imports in other packages' scripts.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r'(?P<matched>"(?P<url>\./[\w-]+\.js)";)', '"%(url)s";'),)),
    )
