import subprocess

from tests.support.tools import require


def self_signed(folder):
    """A certificate for localhost and its key, under the names that certbot gives them."""
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    names = ["-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate]
    openssl = require("openssl", how="Install it with: apt-get install openssl")
    subprocess.run([openssl, *request.split(), *names], check=True, capture_output=True)
    return certificate, key
