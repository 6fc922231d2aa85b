"""Where the page's Python starts."""

from game.web.shell import audio, copies, garbage, home, language, storage, task_queue, updates
from game.web.shell.controls import Controls
from game.web.shell.dom import html
from game.web.shell.router import Router
from game.web.shell.scope import Scope


def start() -> None:
    page = Scope()
    task_queue.take_turns(page)
    language.switch(html.dataset.language)  # boot.js chose it, since the home screen shows at once
    audio.unlock_on_gestures(page)
    garbage.collect_often(page)
    updates.watch()
    storage.watch(page)
    copies.sweep(page)
    Controls(page)
    Router(page).open()
    home.offer_saved_games(page)
