from harness.fireworks.staging import RUN

CALLS = """
import asyncio
from game.web.shell import worker

call = worker.call
assert await call("game.core.words:normalise", "Ice Cream") == "icecream"
left = asyncio.ensure_future(call("game.core.words:normalise", "A"))
await asyncio.sleep(0)
left.cancel()
assert await call("game.core.words:normalise", "B") == "b"
try:
    await call("builtins:int", "x")
except ValueError as error:
    assert "invalid literal" in str(error)
else:
    raise AssertionError("no error came back")

saves = "import io, openpyxl; openpyxl.Workbook().save(file := io.BytesIO()); assert file.tell()"
await call("builtins:exec", saves, {}, packages=["openpyxl"])
"""
GOES_IDLE = """
from game.web.shell import worker
worker.IDLE = 0.01
await worker.call("builtins:int")
"""


def test_the_worker_answers_each_call_installs_a_wheel_offline_and_ends_when_idle(visitors):
    page = visitors.open(service_workers="allow")
    page.locator("html[data-offline-ready]").wait_for(state="attached")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.workers == []
    page.evaluate(RUN, CALLS)
    [started] = page.workers
    with started.expect_event("close"):
        page.evaluate(RUN, GOES_IDLE)
