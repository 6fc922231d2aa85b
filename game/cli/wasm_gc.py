"""Keeps Pyodide from compiling wasm-gc on iPhones and iPads, where it crashes the tab (pyodide/pyodide#5428).

Pyodide has two small modules that use it, each with a plain JavaScript twin for browsers that cannot compile
them. On iOS our copy goes straight to the twins.
"""

import re

from game.cli.project import Problem

# An iPad says that it is a Mac, and no Mac has a touch screen.
IS_IOS = (
    "(/iP(hone|ad|od)/.test(navigator.userAgent+navigator.platform)"
    "||/Mac/.test(navigator.userAgent+navigator.platform)&&navigator.maxTouchPoints>1)"
)
# In each file, the `try` that the module is compiled in.
PLACES = {
    "pyodide.mjs": rb"try\{(?=let \w+=await WebAssembly\.compile\()",
    "pyodide.asm.mjs": rb"try\{(?=trampolineModule=getWasmTrampolineModule\(\))",
}
REFUSAL = f'try{{if{IS_IOS}throw new WebAssembly.CompileError("no wasm-gc on iOS");'.encode()


def kept_from_ios(name: str, content: bytes) -> bytes:
    if name not in PLACES:
        return content
    content, count = re.subn(PLACES[name], REFUSAL, content)
    if count != 1:
        raise Problem(f"This Pyodide's {name} compiles wasm-gc in a new way; update game/cli/wasm_gc.py.")
    return content
