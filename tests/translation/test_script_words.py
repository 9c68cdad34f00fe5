"""Scripts ask for words by key, and a key that no table has would stop them."""

import re
from importlib import import_module
from pkgutil import iter_modules

from game.wording import for_scripts
from tests.support.tools import ROOT


def test_every_key_that_a_script_names_is_in_a_table():
    modules = [f"{for_scripts.__name__}.{each.name}" for each in iter_modules(for_scripts.__path__)]
    known = {key for module in modules for key in import_module(module).words()}
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    first_arguments = re.findall(r"\bwords\(([^,)]*)", scripts)
    asked = {key for each in first_arguments for key in re.findall(r'(?:^|[?:] )"(\w+)"', each)}
    assert len(asked) > 60
    assert asked - known == set()
