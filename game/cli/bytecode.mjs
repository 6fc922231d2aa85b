// Runs bytecode.py inside Pyodide, the only Python whose bytecode the browser can use.
// Arguments: node_modules, the game package, the folder of wheels, and the folder to write to.
import { pathToFileURL } from "node:url";

const [modules, game, wheels, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
const { default: library } = await import(pathToFileURL(`${out}/pyscript.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.runPython("import sys; at_start = list(sys.modules)");
for (const [name, folder] of Object.entries({ game, wheels, out })) pyodide.mountNodeFS(`/mnt/${name}`, folder);
pyodide.globals.set("pyscript", pyodide.toPy(library.pyscript));
await pyodide.runPythonAsync(`
sys.path.append("/mnt")
from game.cli.bytecode import write_bundles
await write_bundles(at_start, pyscript)
`);
