"""Goes into the shell's bundle, where Python runs it before Pyodide imports anything."""

import zipimport


def _filename(importer: zipimport.zipimporter, fullname: str) -> str:
    """The stock method inflates and unmarshals a module just to name its file, so each is read twice."""
    name = fullname.rpartition(".")[2] + ("/__init__" if importer.is_package(fullname) else "")
    stem = importer.prefix + name
    suffix = ".pyc" if f"{stem}.pyc" in importer._get_files() else ".py"  # type: ignore[attr-defined]
    return f"{importer.archive}/{stem}{suffix}"


zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment]
