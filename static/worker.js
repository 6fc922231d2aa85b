// A second Python, for long work that needs no page. game/web/shell/worker.py starts it and sends one job at a time.
// The build fills in the path of vendor/ and the lock file.
const here = (path) => new URL(path, import.meta.url).href;
const options = { indexURL: here("vendor/"), packageBaseUrl: here("vendor/"), lockFileContents: PYODIDE_LOCK };
delete WebAssembly.Suspending; // as in boot.js

async function start({ files, touchPoints }) {
  navigator.maxTouchPoints = touchPoints; // by which Pyodide knows an iPad, and which a worker lacks
  const { loadPyodide } = await import(here("vendor/pyodide.mjs"));
  const pyodide = await loadPyodide({ ...options, ...(!files.source && { stdLibURL: here("python/python-library.zip") }) });
  if (files.source) pyodide.unpackArchive(files.source, "zip");
  for (const name of files.source ? [] : ["shell", "web.shell.worker_jobs"]) {
    pyodide.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(files[name]));
    pyodide.pyimport("sitecustomize").add(`/lib/${name}.zip`);
  }
  pyodide.pyimport("game.web.shell.archives").watch_imports(here("python/"), here("vendor/"));
  return pyodide.pyimport("game.web.shell.worker_jobs");
}

let started;
onmessage = async ({ data }) => {
  try {
    postMessage({ outcome: await (await (started ??= start(data))).run(data.files, data.job) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
