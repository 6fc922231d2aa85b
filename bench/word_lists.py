"""The longest stall of a slow host that opens the largest word lists, and how reading grows with a list."""

import csv
import io
import json
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from game.core.paletteduck.wordlist import MAX_WORDS, read_words
from game.core.paletteduck.wordlist.textfile import MAX_BYTES
from game.core.words.judging import headword
from harness.browsers import Visitors, launch, served_site
from harness.paletteduck.duck_skills import things
from harness.room.party import Party

SLOWDOWN = 6
USUAL = 100  # words
PATIENCE = 120_000  # ms
WATCH = """() => {
  window.stalls = [0];
  new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
}"""


def _rows(count: int) -> list[tuple[str, str, str]]:
    words = [headword(entry) for entry in things().entries("ko")]
    rows = ((str(n), f"{words[n % len(words)]} {n}", f"meaning {n}") for n in range(1, count + 1))
    return [("No", "Word", "Meaning"), *rows]


def _csv(count: int, encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(count))
    return text.getvalue().encode(encoding)


def _workbook(count: int) -> bytes:
    book, data = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in _rows(count):
        sheet.append(row)
    book.save(data)
    return data.getvalue()


def files() -> dict[str, bytes]:
    records = [{"word": word, "meaning": meaning} for _, word, meaning in _rows(MAX_WORDS)[1:]]
    columns = "\n".join(",".join(f"w{row}x{n}" for n in range(5_000)) for row in range(20))
    return {
        "10,000 rows of CP949 CSV": _csv(MAX_WORDS, "cp949"),
        "10,000 rows of workbook": _workbook(MAX_WORDS),
        "10,000 words with 1 MB of meanings": "".join(
            f"w{n} - {'m' * 84}\n" for n in range(MAX_WORDS)
        ).encode(),
        "10,000 JSON records": json.dumps(records).encode(),
        "1 MB of one-letter lines": b"a\n" * (MAX_BYTES // 2),
        "1 MB of commas": b"," * MAX_BYTES,
        "1 MB of unclosed quotes": b'"abc def\n' * (MAX_BYTES // 9),
        "5,000 columns": columns.encode(),
    }


def _cost(count: int) -> tuple[float, int]:
    data, times = _csv(count), []
    for _ in range(5):
        began = time.process_time()
        read_words(data)
        times.append(time.process_time() - began)
    tracemalloc.start()
    read_words(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def growth() -> str:
    (seconds, memory), (more_seconds, more_memory) = _cost(USUAL), _cost(10 * USUAL)
    ratios = f"{more_seconds / seconds:.1f}× the time and {more_memory / memory:.1f}× the memory"
    return f"{10 * USUAL:,} words take {ratios} of {USUAL}, under CPython"


def _open(page: Page, file: Path, data: bytes) -> tuple[float, str]:
    file.write_bytes(data)  # Playwright hands over a buffer by a script, which stalls the page itself
    began = time.monotonic()
    page.get_by_test_id("word-file").set_input_files(file)
    page.locator("[data-testid=word-reading][hidden]").wait_for(state="attached", timeout=PATIENCE)
    seconds = time.monotonic() - began
    page.wait_for_timeout(2_000)  # for the room to send the list and to save its copy
    stall = page.evaluate("Math.max(...stalls.splice(0, Infinity, 0))") / 1000
    error = page.get_by_test_id("error")
    count = page.get_by_test_id("word-count").get_attribute("data-value")
    outcome = error.get_attribute("data-value") if error.is_visible() else f"{count} words"
    return stall, f"{file.name}: longest stall {stall:.2f} s; {outcome} after {seconds:.0f} s"


def run(*parts: str) -> Result:
    """`parts` keeps the files that have one of them in their name."""
    chosen = {name: data for name, data in files().items() if any(part in name for part in parts or [""])}
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        host = Party.gather(visitors, "paletteduck", 2).host
        host.get_by_test_id("words-own").click()
        host.context.new_cdp_session(host).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        host.evaluate(WATCH)
        with TemporaryDirectory() as folder:
            opened = [_open(host, Path(folder, name), data) for name, data in chosen.items()]
        assert host.locator("[data-testid=player][data-host][data-me]").count() == 1, "the host was replaced"
        assert visitors.faults() == []
    # Chromium slows the page's thread alone, so the times until a list is read flatter a slow phone.
    method = f"a host with one guest, its page slowed {SLOWDOWN}× and its worker not slowed"
    notes = [method, *(line for _, line in opened), growth()]
    return Result(max(stall for stall, _ in opened), 0, "s", "\n".join(notes))
