// Runs in_pyodide.py inside Pyodide, the only Python whose bytecode the browser can use.
// Arguments: node_modules, the game package, the folder of wheels, a folder to keep work in, and one to write to.
// Each line of input names a job, and is answered by a line of JSON: what is wrong, or "".
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));

const [modules, game, wheels, kept, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
const { default: library } = await import(pathToFileURL(`${out}/pyscript.mjs`));
// Bytecode keeps its line numbers. The columns would be a sixth of its size.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdin: () => null, stdout: () => {} });
pyodide.runPython("import sys; at_start = list(sys.modules)");
for (const [name, folder] of Object.entries({ game, wheels, kept, out })) pyodide.mountNodeFS(`/mnt/${name}`, folder);
pyodide.globals.set("pyscript", pyodide.toPy(library.pyscript));
const compiler = pyodide.runPython(`
sys.path.append("/mnt")
from game.cli.bytecode.in_pyodide import Compiler
Compiler(at_start, pyscript)
`);
for await (const job of createInterface({ input: process.stdin })) console.log(JSON.stringify(await compiler.run(job)));
