"""All that a first visit downloads until its offline copy is whole, beside stock PyScript's first visit.

The server counts, since a page does not see what its service worker fetches. `offline-bytes:ko` is in Korean.
"""

from collections import Counter

from bench.loading.boot import CountingHandler, subjects
from bench.result import Result
from harness.browsers import PHONE, launch


def run(language: str = "en") -> Result:
    sent = CountingHandler.sent
    with subjects() as (playwright, ours, peer), launch(playwright) as browser:
        sent.clear()
        with browser.new_context(**PHONE, locale=language) as context:
            page = context.new_page()
            page.goto(ours.url.partition("#")[0])
            page.locator("html[data-offline-ready]").wait_for(state="attached")
        files = Counter(sent)
        sent.clear()
        with browser.new_context(**PHONE) as context:
            peer.visit(page := context.new_page())
            page.wait_for_load_state("networkidle")
    largest = ", ".join(f"{path.rpartition('/')[2]} {size / 1e6:.2f}" for path, size in files.most_common(14))
    return Result(files.total() / 1e6, sent.total() / 1e6, "MB", largest)
