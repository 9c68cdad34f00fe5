import re

from django.core.files import File
from django.core.files.base import ContentFile
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Indentation, and comments that have their lines to themselves. Biome keeps both regular.
_FOR_READERS = re.compile(rb"^[ ]*(?://.*\n|/\*(?:[^*]|\*(?!/))*\*/\r?\n)|^[ ]+", re.MULTILINE)


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Our modules import each other by hashed name, so a release never mixes with a cached one.
    # Django's own switch for this trips over the bare imports in other packages' scripts.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        # Django matches this against the system's own spelling of a path.
        (r"js[/\]*.js", ((r'(?P<matched>"(?P<url>\.\.?/[\w/-]+\.js)")(?=[;)])', '"%(url)s"'),)),
    )
    max_post_process_passes = 20  # one for each link in the longest chain of imports

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Our scripts and styles go out without their comments, which weigh on a first visit."""
        if name.replace("\\", "/").startswith(("js/", "css/")):
            content.seek(0)
            content = ContentFile(_FOR_READERS.sub(b"", content.read()))
        return str(super()._save(name, content))
