"""Imports each game's screen as the page will, to find what would leave that page blank.

There is no browser at build time, so its modules are stood in for. An error that the stand-in may have caused
is not held against the game.
"""

import inspect
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from game.cli.bytecode.bundling import module_name

BROWSER = ("js", "pyodide", "pyodide_js", "pyscript")
OPENERS = {False: ("open_screen", "route"), True: ("open_game", "session")}  # by whether it is in rooms


class _StandIn(str):
    """Any JavaScript value. As text it is JSON with nothing in it."""

    touched_by: set[str]  # file names

    def __getattr__(self, name: str) -> "_StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        self.touched_by.add(sys._getframe(1).f_code.co_filename)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> "_StandIn":
        return self


class _Importer:
    def __init__(self, code: Mapping[str, CodeType]) -> None:
        self._code = {module_name(path): compiled for path, compiled in code.items()}
        self.stand_in = _StandIn("{}")
        self.stand_in.touched_by = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in self._code or name.partition(".")[0] in BROWSER:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if code := self._code.get(module.__name__):
            module.__file__ = code.co_filename
            exec(code, vars(module))
        else:
            vars(module)["__getattr__"] = self.stand_in.__getattr__


@contextmanager
def _as_in_the_page(importer: _Importer) -> Iterator[None]:
    def take_out() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in ("game", *BROWSER)]
        return {name: sys.modules.pop(name) for name in names}

    modules, finders = take_out(), sys.meta_path[:]
    sys.meta_path.insert(0, importer)
    try:
        yield
    finally:
        take_out()
        sys.modules.update(modules)
        sys.meta_path[:] = finders


def _import_fault(error: Exception, touched_by: set[str]) -> str:
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("game/")
    ]
    last = max(index for index, frame in enumerate(frames) if frame.name == "<module>")
    certain = isinstance(error, ImportError | NameError) or isinstance(getattr(error, "obj", 0), ModuleType)
    if not certain and any(frame.filename in touched_by for frame in frames[last:]):
        return ""
    where = f"line {frames[last].lineno} of {frames[last].filename}"
    return f"{where} fails with {type(error).__name__}: {str(error).rstrip('.')}"


def _opener_fault(screen: ModuleType, name: str, last: str) -> str:
    opener, wanted = getattr(screen, name, None), f"`def {name}(scope, root, {last})`"
    if inspect.iscoroutinefunction(opener):
        return f"{screen.__file__} needs a plain {wanted}, not an async one"
    try:
        inspect.signature(opener).bind(*range(3))  # type: ignore[arg-type]
    except TypeError:
        return f"{screen.__file__} has no {wanted}"
    return ""


def _fault(screen: ModuleType, game: Any) -> str:
    if game.in_rooms:
        if not hasattr(getattr(screen, "GAME", None), "min_players"):
            return f"{screen.__file__} has no GAME, the `Game` that a room needs"
        if screen.GAME.name != game.route:
            return f"its GAME is named {screen.GAME.name!r}, and must be named as its route is"
        if hasattr(screen, "open_settings") and (fault := _opener_fault(screen, "open_settings", "session")):
            return fault
    return _opener_fault(screen, *OPENERS[bool(game.in_rooms)])


def screen_fault(code: Mapping[str, CodeType]) -> str:
    """A sentence on the first game whose page would be blank, or nothing. `code` is the site's, by path."""
    importer = _Importer(code)
    with _as_in_the_page(importer):
        games = import_module("game.web.shell.games").GAMES
        pages = [("The site", "game.web.shell.main", None)]
        pages += [("Every room", "game.web.room.screen", None)] * any(game.in_rooms for game in games)
        pages += [(f"The game {game.route}", f"game.web.{game.part}.screen", game) for game in games]
        for subject, module, game in pages:
            if (
                path := module.replace(".", "/") + ".py"
            ) not in code and f"{path[:-3]}/__init__.py" not in code:
                return f"{subject} would be a blank page: there is no {path}."
            try:
                screen = import_module(module)
            except Exception as error:
                fault = _import_fault(error, importer.stand_in.touched_by)
            else:
                fault = _fault(screen, game) if game else ""
            if fault:
                return f"{subject} would be a blank page: {fault}."
    return ""
