"""Firefox and WebKit, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.tools import require

WEBKIT = "Install it with: apt-get install webkit2gtk-driver xvfb dbus-x11"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require(
        os.environ.get("THREECELL_FIREFOX"),
        "firefox-esr",
        "firefox",
        how="Install it (apt-get install firefox-esr), or give its path in THREECELL_FIREFOX.",
    )
    options.add_argument("-headless")
    driver = require("geckodriver", how="Install it from conda-forge, or from Mozilla.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def virtual_screen():
    """Its display's name. WebKitGTK has no headless mode."""
    command = [require("Xvfb", how=WEBKIT), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver = require("WebKitWebDriver", how=WEBKIT)
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = require(*browsers, "MiniBrowser", how=WEBKIT)
    options.add_argument("--automation")
    with virtual_screen() as display:
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(driver, env=os.environ | settings)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            browser.display = display
            yield browser
