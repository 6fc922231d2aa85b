// The interpreter that pyscript.toml names: Pyodide, started while PyScript itself still loads.
// The build fills in the path of vendor/ and the lock file.
import * as stock from "vendor/pyodide.mjs";

const here = (path) => new URL(path, import.meta.url).href;
const options = { indexURL: here("vendor/"), packageBaseUrl: here("vendor/"), lockFileContents: PYODIDE_LOCK };
const parsed = document.readyState !== "loading" || new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function fromBytecode() {
  const pyodide = await stock.loadPyodide({ ...options, stdLibURL: here("python/python-library.zip") });
  pyodide.FS.writeFile("/lib/shell.zip", new Uint8Array(await (await download(here("python/shell.zip"))).arrayBuffer()));
  await parsed; // the shell looks for its elements as it is imported
  pyodide.runPython("import sitecustomize; sitecustomize.add('/lib/shell.zip'); import game.web.shell.main");
  return pyodide;
}

async function fromSource() {
  const [pyodide, response] = await Promise.all([stock.loadPyodide(options), fetch(here("python/source.zip"))]);
  pyodide.unpackArchive(await response.arrayBuffer(), "zip");
  return pyodide;
}

export const started = fromBytecode().catch(fromSource);
export const loadPyodide = () => started;
export const version = stock.version;
