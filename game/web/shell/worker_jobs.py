"""What the worker's Python does with a job, and how a job and its outcome cross between it and the page."""

import pickle
import traceback
from importlib import import_module
from typing import Any

from pyodide.ffi import to_js

from game.web.shell import archives


def pack(value: object) -> Any:
    return to_js(pickle.dumps(value))


def unpack(packed: Any) -> Any:
    """Only what this site's own page and worker have packed comes here."""
    return pickle.loads(packed.to_bytes())


async def run(files: Any, job: Any) -> Any:
    """`files` are the bundles and wheels that the job adds, by name. The outcome is a value and an error."""
    given = {name: bytes(content) for name, content in files.to_py().items()}
    wheels = {name: given.pop(name) for name in list(given) if name.endswith(".whl")}
    for name, content in given.items() if archives.FROM_BYTECODE else ():
        archives.add_bundle(name, content)
    await archives.install_wheels(wheels)
    try:
        module, function, arguments = unpack(job)
        return pack((getattr(import_module(module), function)(*arguments), None))
    except Exception as error:
        error.add_note(told := traceback.format_exc())
        is_known_to_the_page = type(error).__module__.partition(".")[0] in ("game", "builtins")
        return pack((None, error if is_known_to_the_page else RuntimeError(told)))
