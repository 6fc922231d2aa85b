"""Where `#/teacher` leads: the desk, or with `/class/NAME` one class's table."""

from collections import Counter
from collections.abc import Sequence

from pyodide.ffi import JsException

from game.core.teacher.classes import Word
from game.web.history import labels
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, say
from game.web.shell.router import Route
from game.web.shell.scope import Scope
from game.web.teacher.class_page import open_class, show_name
from game.web.teacher.lesson_form import LessonForm
from game.web.teacher.lists_panel import ListsPanel

CLASS = "class"


def open_screen(scope: Scope, root: Js, route: Route) -> None:
    kind, _, name = route.rest.partition("/")
    if kind != CLASS:
        _open_desk(scope, root, route.rest)
        return
    page = scope.child()

    def keep_list(title: str, words: Sequence[Word]) -> None:
        window.history.pushState(None, "", "#/teacher")
        page.close()
        lists = _open_desk(scope, root, "")
        lists.add(title, [word.entry for word in words], [word.meaning for word in words])

    page.spawn(open_class(page, root, _decoded(name), keep_list))


def _open_desk(scope: Scope, root: Js, shared: str) -> ListsPanel:
    root.replaceChildren(desk := clone("teacher-desk"))
    root.scrollTop = 0
    form = LessonForm(scope, find(desk, "lesson"))
    scope.spawn(_show_classes(desk, form))
    return ListsPanel(scope, find(desk, "lists"), shared, on_change=form.follow_lists)


async def _show_classes(desk: Js, form: LessonForm) -> None:
    """The one that was last taught comes first."""
    classes = Counter(label.class_name for label in await labels() if label.class_name is not None)
    form.suggest([*filter(None, classes)])
    find(desk, "no-classes").hidden = bool(classes)
    for name, lessons in classes.items():
        link = clone("teacher-class-link")
        link.href, link.dataset.name = f"#/teacher/{CLASS}/{window.encodeURIComponent(name)}", name
        show_name(find(link, "title"), name)
        say(find(link, "lessons"), "teacher.lessons", count=lessons)
        find(desk, "classes").append(link)


def _decoded(fragment: str) -> str:
    try:
        return str(window.decodeURIComponent(fragment))
    except JsException:
        return fragment
