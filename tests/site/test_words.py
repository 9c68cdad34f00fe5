"""Players read one name for one thing: those in docs/playing.md."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RETIRED = re.compile(
    r"\b(clean|without undo|leaderboards?|lifelines?|standings|favourites?|default game"
    r"|max run|row of days)\b|>\s*(?-i:Today)\s*<",
    re.IGNORECASE,
)
NOT_FOR_PLAYERS = ("admin", "management", "migrations", "upkeep", "models")
STORED_KEYS = {"clean wins"}


def files(folder, pattern):
    found = [path.relative_to(ROOT) for path in (ROOT / folder).rglob(pattern)]
    assert found
    for path in found:
        if not {*path.parts, path.stem}.intersection(NOT_FOR_PLAYERS):
            yield path, (ROOT / path).read_text(encoding="utf-8")


def in_template(source):
    source = re.sub(r"\{#.*?#\}", "", source)
    yield from re.findall(r'\b(?:label|title)="([^"{]*)', source)
    source = re.sub(r"\{%.*?%\}|\{\{.*?\}\}", "", source, flags=re.DOTALL)
    yield re.sub(r"<[^>]*>", "<>", source)


def in_python(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_prose = " " in node.value and node.value not in STORED_KEYS
            if is_prose and node not in docstrings:
                yield re.sub(r"%\(\w+\)s", "", node.value)


def in_script(source):
    source = re.sub(r"/\*.*?\*/|//.*?$", "", source, flags=re.DOTALL | re.MULTILINE)
    return [text for _, text in re.findall(r'(["`])(.*?)\1', source) if " " in text]


def test_no_screen_uses_a_retired_word():
    readers = [
        ("templates", "*.html", in_template),
        ("game", "*.py", in_python),
        ("static/js", "*.js", in_script),
    ]
    found = [
        (str(path), word[0])
        for folder, pattern, read in readers
        for path, source in files(folder, pattern)
        for text in read(source)
        for word in RETIRED.finditer(text)
    ]
    assert found == []
