"""Firefox and WebKit as Debian builds them, behind the few actions that a first move needs."""

import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from harness.browsers import PATIENCE
from harness.programs import program

FIREFOX_PREFERENCES = {
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "network.dns.disabled": True,  # it calls home otherwise; the tests use addresses
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
# Neither driver reports the console as Chromium's does, so the page keeps its own list.
NOTE_FAULTS = """(window.faults = [], console.error = (...parts) => faults.push(parts.join(" ")),
  onerror = (message) => void faults.push(message),
  onunhandledrejection = (event) => faults.push(String(event.reason)), true)"""

# Transitions move no control, and Firefox can leave one pending on a page that has nothing else to paint.
IN_PLACE = """document.getAnimations().filter((each) => each instanceof CSSAnimation)
  .every((each) => each.playState !== "running" || each.currentTime > 500)"""


class Tab:
    """Subclasses give `goto`, `run`, `trace` and `keys`."""

    def until(self, condition):
        WebDriverWait(self, 2 * PATIENCE / 1000, 0.1).until(lambda tab: tab.run(condition), condition)

    def open(self, url):
        self.goto(url)
        self.run(NOTE_FAULTS)

    def box(self, test_id):
        element = f"document.querySelector('[data-testid={test_id}]:not(:disabled)')"
        self.until(f"{element}?.getClientRects().length > 0")
        self.until(IN_PLACE)
        self.until("!document.querySelector('[data-resting]')")  # or this would be a double tap's second
        self.run(f"{element}.scrollIntoView({{block: 'nearest'}})")
        return self.run(f"{element}.getBoundingClientRect().toJSON()")

    def click(self, test_id):
        box = self.box(test_id)
        self.trace((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def type(self, test_id, text):
        self.click(test_id)
        self.keys(text)


class Firefox(Tab):
    def __init__(self, driver):
        self.driver, self.goto = driver, driver.navigate

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def trace(self, first, *rest):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*map(round, first)).pointer_down()
        for point in rest:
            mouse.pointer_move(*map(round, point))
        mouse.pointer_up().perform()

    def keys(self, text):
        self.driver.get_active_element().send_keys(text)


class WebKit(Tab):
    def __init__(self, driver):
        self.driver, self.goto = driver, driver.get

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def trace(self, first, *rest):
        actions = ActionBuilder(self.driver, duration=30)
        actions.pointer_action.move_to_location(*map(round, first)).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*map(round, point))
        actions.pointer_action.pointer_up()
        actions.perform()

    def keys(self, text):
        self.driver.switch_to.active_element.send_keys(text)


@contextmanager
def firefox():
    path = program("firefox-esr", "firefox")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(bin=path, port=port, headless=True, prefs=FIREFOX_PREFERENCES, gecko_log=os.devnull)
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def webkit():
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    command = [screen, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment)) as session:
                yield WebKit(session)
        finally:
            xvfb.terminate()
