"""The functions and classes that the checkout offers, as `tests/fixtures/*.api.txt` lists them."""

import ast
import inspect
from pkgutil import resolve_name

from tests.support.tools import ROOT

Parameter = inspect.Parameter


def offered():
    for package in ("game", "threecell_site"):
        for path in sorted((ROOT / package).rglob("*.py")):
            parts = path.relative_to(ROOT).with_suffix("").parts
            if "migrations" not in parts and "__main__" not in parts:
                module = ".".join(part for part in parts if part != "__init__")
                yield from _lines(f"{module}:", ast.parse(path.read_text()).body)


def _lines(prefix, body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            if node.name != "Meta":
                yield prefix + node.name + _parameters(resolve_name(prefix + node.name), node)
            if isinstance(node, ast.ClassDef):
                yield from _lines(f"{prefix}{node.name}.", node.body)


def _parameters(found, node):
    """Empty for a property, and for a class that is built as its base is."""
    is_record = hasattr(found, "__dataclass_fields__") or hasattr(found, "_fields")
    has_init = any(getattr(part, "name", "") == "__init__" for part in node.body)
    if not callable(found) or (isinstance(node, ast.ClassDef) and not (is_record or has_init)):
        return ""
    words = []
    for each in inspect.signature(found).parameters.values():
        stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(each.kind, "")
        if each.kind is Parameter.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        words.append(stars + each.name + ("" if each.default is Parameter.empty else "="))
    return f"({', '.join(words)})"
