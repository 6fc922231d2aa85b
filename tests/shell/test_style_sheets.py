"""The style sheets keep to the oldest browsers that docs/browsers.md names.

A browser drops a whole rule for one selector, function or unit that it does not know. So those are listed,
and one that is not must be looked up in MDN's compatibility tables before it is added.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OLDEST = ("Chromium 112", "| 112 |", "| 16.4 |")
KNOWN = {
    "at-rule": "container font-face keyframes layer media page supports",
    "pseudo": """active after backdrop before checked default disabled empty enabled file-selector-button
        first-child first-letter first-line first-of-type focus focus-visible focus-within hover indeterminate
        invalid is lang last-child last-of-type link marker modal not nth-child nth-last-child nth-of-type
        nth-last-of-type only-child only-of-type placeholder placeholder-shown read-only root selection target
        valid visited where""",
    "function": """attr blur brightness calc circle clamp conic-gradient contrast cos counter cubic-bezier
        drop-shadow ellipse env fit-content format grayscale hsl hsla hue-rotate inset invert linear-gradient
        local max min minmax opacity perspective polygon radial-gradient rect repeat repeating-conic-gradient
        repeating-linear-gradient repeating-radial-gradient rgb rgba rotate rotatex rotatey saturate scale
        scalex scaley sepia sin skew skewx skewy steps translate translate3d translatex translatey url var""",
    "unit": """ch cqb cqh cqi cqmax cqmin cqw deg dppx dvh dvw em ex fr lvh mm ms pt px rem s svh svw turn vh
        vmax vmin vw""",
}
# Of the hundreds of properties and keywords, these are newer. `text-wrap` and scroll bars' looks may be lost.
NEWER = r"""(?x)(?<![\w-])(subgrid|anchor-name|position-anchor|position-area|field-sizing|content-visibility
    |transition-behavior|interpolate-size|view-transition-[\w-]+|animation-timeline|offset-path|text-box[\w-]*
    |white-space-collapse|zoom(?=\s*:)|style\(|scripting|safe\s+center)(?![\w-])"""
NEED_PREFIX = ("user-select", "backdrop-filter", "mask", "mask-image", "line-clamp", "background-clip: text")


def too_new(sheet):
    sheet = re.sub(r"""/\*.*?\*/|"[^"]*"|'[^']*'|(?<=url\()[^)]*""", "", sheet, flags=re.S).lower()
    heads = [head.strip() for head in re.findall(r"([^{};]*)\{", sheet)]
    selectors = " ".join(head for head in heads if not head.startswith("@"))
    blocks = re.findall(r"\{([^{}]*)\}", sheet)
    values = re.sub(r"#\w+|--[\w-]+|u\+[\w?-]+", "", " ".join(blocks))
    used = {
        "at-rule": re.findall(r"@([\w-]+)", sheet),
        "pseudo": re.findall(r":([a-z][\w-]*)", selectors),
        "function": re.findall(r"([a-z][\w-]*)\(", values),
        "unit": re.findall(r"(?<![\w.-])-?[\d.]*\d([a-z]+)\b(?!-)", values),
    }
    found = {f"{kind} {name}" for kind, names in used.items() for name in {*names} - {*KNOWN[kind].split()}}
    found |= set(re.findall(NEWER, sheet))
    if "&" in selectors or re.search(r";[^{}]*\{", sheet):
        found.add("nesting")
    if re.search(r"nth-[\w-]+\([^)]* of ", selectors):
        found.add("nth-child(… of …)")
    for name in NEED_PREFIX:
        bare = rf"(?<![\w-]){name}(?![\w-])"
        if any(re.search(bare, block) and f"-webkit-{name}" not in block for block in blocks):
            found.add(f"{name} without -webkit-")
    return sorted(found)


def test_no_style_sheet_is_newer_than_the_oldest_browsers():
    manual = (ROOT / "docs/browsers.md").read_text("utf-8")
    assert all(version in manual for version in OLDEST)
    found = {sheet.name: too_new(sheet.read_text("utf-8")) for sheet in ROOT.glob("static/**/*.css")}
    assert "base.css" in found
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize(
    ("sheet", "feature"),
    [
        ("@media (hover: hover) { a:has(> b) { top: 0 } }", "pseudo has"),
        ("a { color: color-mix(in srgb, red, blue) }", "function color-mix"),
        ("a { height: 1.5lh }", "unit lh"),
        ("@starting-style { a { top: 0 } }", "at-rule starting-style"),
        ("a { top: 0; b { top: 0 } }", "nesting"),
        ("a { grid-template-rows: subgrid }", "subgrid"),
        ("a { user-select: none }", "user-select without -webkit-"),
    ],
)
def test_newer_css_is_noticed(sheet, feature):
    assert too_new(sheet) == [feature]


def test_only_the_root_stops_a_sideways_overscroll():
    """Where another element does, Chromium overlooks the root's and goes Back."""
    sheets = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/**/*.css"))
    rules = re.findall(r"([^{}\n]*)\{[^{}]*overscroll-behavior(?:-x|-inline)?:", sheets)
    assert [rule.strip() for rule in rules] == ["html, body"]
