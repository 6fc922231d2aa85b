"""Elements that hold a list's own text, always as text."""

from collections.abc import Mapping

from game.web.shell.dom import Js, document


def element(tag: str, content: str) -> Js:
    made = document.createElement(tag)
    made.textContent, made.dir = content, "auto"
    return made


def fill_select(select: Js, labels: Mapping[int, str] | Mapping[str, str], chosen: object) -> None:
    select.replaceChildren()
    for value, label in labels.items():
        option = element("option", label)
        option.value = str(value)
        select.append(option)
    select.value = str(chosen)
