"""Records kept on this device. Storage may be blocked, full or corrupt; none of that raises."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.core.shell import records
from game.web.shell import copies
from game.web.shell.dom import window

PREFIX = "madang."

# What storage refused, by area and name. It lasts as long as the page.
_unsaved: dict[tuple[str, str], str] = {}


def load(name: str, area: str = "localStorage") -> object:
    """The JSON value saved under `name`, or None. The caller checks its shape."""
    try:
        stored = _unsaved.get((area, name)) or getattr(window, area).getItem(PREFIX + name)
    except (JsException, AttributeError):
        return None
    return records.decode(stored or None)


def save(name: str, value: object, area: str = "localStorage") -> bool:
    """Says whether it will outlast the page. Until then `load` gives it back either way."""
    record = records.encode(value)
    try:
        getattr(window, area).setItem(PREFIX + name, record)
    except (JsException, AttributeError):
        if area == "localStorage" and copies.drop_oldest():
            return save(name, value, area)
        _unsaved[area, name] = record
        return False
    _unsaved.pop((area, name), None)
    return True


def remove(name: str, area: str = "localStorage") -> None:
    _unsaved.pop((area, name), None)
    with suppress(JsException, AttributeError):
        getattr(window, area).removeItem(PREFIX + name)


def names(start: str = "", area: str = "localStorage") -> list[str]:
    """The names of the records that begin with `start`, corrupt ones included, in order."""
    found = {name for kept_in, name in _unsaved if kept_in == area}
    with suppress(JsException, AttributeError):
        keys = window.Object.keys(getattr(window, area))
        found.update(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))
    return sorted(name for name in found if name.startswith(start))
