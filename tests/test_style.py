"""Rules of docs/architecture.md about how the source is written."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = sorted(ROOT.glob("game/*/**/*.py"))
BROWSER_SOURCES = sorted(ROOT.glob("game/web/**/*.py"))
# A match over these is over data from outside, or another library's classes, and not over a union.
OPEN_KINDS = {"str", "int", "float", "bool", "list", "dict", "tuple", "ast"}


def is_over_a_union(match):
    classes = [node.cls for case in match.cases for node in ast.walk(case.pattern) if hasattr(node, "cls")]
    return any(ast.unparse(kind).partition(".")[0] not in OPEN_KINDS for kind in classes)


def open_matches(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Match)
        and is_over_a_union(node)
        and not ast.unparse(node.cases[-1].body[-1]).startswith("assert_never(")
    ]


def test_every_match_over_a_union_ends_in_assert_never():
    found = [
        f"{path.relative_to(ROOT)}:{line}" for path in SOURCES for line in open_matches(path.read_bytes())
    ]
    assert found == []


@pytest.mark.parametrize(("last", "is_open"), [("pass", True), ("assert_never(event)", False)])
def test_an_open_match_is_seen(last, is_open):
    assert bool(open_matches(f"match event:\n case Merged(): pass\n case _: {last}")) == is_open


def test_no_style_or_script_selects_by_test_id():
    files = [*ROOT.glob("static/css/*.css"), *ROOT.glob("static/*.js"), *BROWSER_SOURCES]
    reading = re.compile(r"""\[data-testid|getAttribute\(.data-testid|dataset\.testid\b(?! =)""")
    found = [path.relative_to(ROOT).as_posix() for path in files if reading.search(path.read_text("utf-8"))]
    assert found == []


def test_no_screen_finds_an_element_by_its_test_id_alone():
    pages = "".join(
        path.read_text("utf-8") for path in [ROOT / "index.html", *ROOT.glob("static/pages/*.html")]
    )
    tags = [dict(re.findall(r'data-(testid|ref)="([^"]+)"', tag)) for tag in re.findall(r"<[^>]+>", pages)]
    only_test_ids = {tag.get("testid") for tag in tags} - {tag.get("ref") for tag in tags}
    assert only_test_ids
    found = [
        (path.relative_to(ROOT).as_posix(), name)
        for path in BROWSER_SOURCES
        for name in re.findall(r'\bfind\([^()]*(?:\([^()]*\))?[^()]*, "([^"]+)"\)', path.read_text("utf-8"))
        if name in only_test_ids
    ]
    assert found == []
