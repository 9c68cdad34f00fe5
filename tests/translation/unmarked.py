"""Finds words in the source that are not marked for translation. Run it with paths to list them."""

import ast
import re
import sys
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

from game.services.date_formats import FORMATS
from tests.support.tools import ROOT

MARKERS = re.compile(r"_|n?p?gettext(_lazy|_noop)?|plural")
# What these are given is for a log, a developer or a parser.
UNSEEN_CALLS = re.compile(
    r"logger\.\w+|re\.\w+|ValueError|TypeError|RuntimeError|NotImplementedError|TryLater"
    r"|ImproperlyConfigured|TypeVar|ParamSpec|code_for|.*\.execute|checks\.\w+"
)
# Names, which stay as they are in every language.
NAMES = re.compile(
    r"ThreeCell|Relaxed FreeCell|FreeCell|Baker's Game|ForeCell|Eight Off|Seahaven Towers|Penguin"
    r"|Stalactites by Twos|Stalactites|Antares|UTC|Ctrl|Esc|Tab|PySolFC|fc-solve"
)
HTTP_WORDS = {"Accept-Language", "Allow", "Cookie", "Lax", "Referer"}
WORDED_ATTRIBUTES = {"alt", "title", "placeholder", "aria-label", "aria-valuetext", "label"}
EXCEPTIONS = Path(__file__).with_name("not_for_players.txt")


def is_prose(text):
    """Two words in a row, or one with a capital."""
    if text in FORMATS or text in HTTP_WORDS:
        return False
    text = NAMES.sub("", re.sub(r'<[^>]*>?|[\w-]+="[^"]*"?|%\(\w+\)s', "", text))
    return bool(re.search(r"\b[A-Za-z]{2,},? [a-z]{2,}\b|^\s*[A-Z][a-z]+(?![\w-])", text))


def in_python(source):
    def visit(node):
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.AnnAssign(value=None):
                return
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                return
            case ast.Call(func=function) if UNSEEN_CALLS.fullmatch(ast.unparse(function)):
                return
            case ast.Call(func=function, args=given) if MARKERS.fullmatch(ast.unparse(function)):
                for each in given:  # what is built when it runs is in no catalogue
                    if isinstance(each, ast.JoinedStr):
                        yield ast.unparse(each)
                    elif not isinstance(each, ast.Constant):
                        yield from visit(each)
                return
            case ast.Constant(value=str(text)) if is_prose(text):
                yield text
            case ast.JoinedStr(values=parts):
                whole = "".join(getattr(part, "s", None) or "XX" for part in parts)
                if is_prose(whole):
                    yield whole
                    return
        for field, value in ast.iter_fields(node):
            if field not in ("annotation", "returns", "slice", "bases"):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        yield from visit(child)

    return visit(ast.parse(source))


def in_script(source):
    source = re.sub(r"/\*.*?\*/|(?<!:)//.*?$|new Error\(\".*?\"", "", source, flags=re.S | re.M)
    for _, text in re.findall(r"([\"'`])((?:\\.|(?!\1).)*)\1", source):
        is_selector = re.search(r"(^|\s)[#.\[]\w|^(a|input|select), ", text)
        if not is_selector and is_prose(re.sub(r"\$\{.*?\}", "XX", text)):
            yield text


class Texts(HTMLParser):
    """What a page shows or says, outside code and whatever is marked `translate="no"`."""

    CODE = {"script", "style", "code", "textarea"}
    VOID = {"input", "img", "meta", "link", "br", "hr"}

    def __init__(self, markup):
        super().__init__()
        self.found, self.skipped = [], []
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        is_kept = tag in self.CODE or attributes.get("translate") == "no"
        if self.skipped or is_kept:
            if tag not in self.VOID and tag == (self.skipped or [tag])[0]:
                self.skipped.append(tag)
            return
        self.found += [value for name, value in attrs if name in WORDED_ATTRIBUTES and value]
        purpose = attributes.get("name") or attributes.get("property") or ""
        if tag == "meta" and purpose.endswith(("description", "title", "alt")):
            self.found.append(attributes["content"])

    def handle_endtag(self, tag):
        if self.skipped and tag == self.skipped[-1]:
            self.skipped.pop()

    def handle_data(self, data):
        if not self.skipped:
            self.found.append(" ".join(unescape(data).split()))


def has_words(text):
    return bool(re.search(r"(?<![\w%])[A-Za-z][a-z]+(?!\w)", NAMES.sub("", text)))


def in_template(source):
    source = re.sub(r"\{#.*?#\}|\{% comment.*?endcomment %\}", "", source, flags=re.S)
    source = re.sub(r"(?s)(\{% blocktranslate.*?%\}).*?\{% endblocktranslate %\}", r"\1", source)
    for tag in re.findall(r"\{[%{].*?[%}]\}", source):
        yield from re.findall(r"\|(?:pluralize|ordinal|apnumber|title|capfirst|lower|upper)\b", tag)
        tag = re.sub(r"""(translate|context|_\()\s*(".*?"|'.*?')""", "", tag)
        yield from (text for _, text in re.findall(r"""(["'])(.*?)\1""", tag) if is_prose(text))
    yield from filter(has_words, Texts(re.sub(r"\{[%{].*?[%}]\}", " ", source)).found)


READERS = {".py": in_python, ".js": in_script, ".html": in_template, ".txt": in_template}


def exceptions():
    """Paths that no player reads, and single texts that are no message, as `path: text`."""
    lines = EXCEPTIONS.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def all_unmarked(folders=("game", "templates", "static/js")):
    whole = tuple(line for line in exceptions() if ": " not in line)
    for folder in folders:
        for file in sorted([ROOT / folder, *(ROOT / folder).rglob("*")]):
            path = file.relative_to(ROOT).as_posix()
            if file.suffix in READERS and not path.startswith(whole):
                for text in READERS[file.suffix](file.read_text(encoding="utf-8")):
                    yield f"{path}: {' '.join(text.split())}"


if __name__ == "__main__":
    print(*sorted(set(all_unmarked(sys.argv[1:])) - exceptions()), sep="\n")
