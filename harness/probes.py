"""Scripts that watch a page from outside, through the browser's own interfaces."""

# Frames asked for, notes started, and the audio contexts made.
WATCH = """
window.seen = { frames: 0, notes: [], contexts: [] };
const requestFrame = requestAnimationFrame;
window.requestAnimationFrame = (step) => (seen.frames++, requestFrame(step));
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  seen.notes.push(this.frequency.value);
  start.call(this, when);
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); seen.contexts.push(this); }
};
"""

# Proxies of Python objects are the only JavaScript proxies whose target has Pyodide's attributes.
MEMORY = """
window.proxies = [];
window.Proxy = new Proxy(Proxy, {
  construct(Real, [target, handler]) {
    proxies.push(new WeakRef(target));
    return new Real(target, handler);
  },
});
window.memory = async () => {
  const python = await import(new URL(document.documentElement.dataset.assets + "python.js", location).href);
  const pyodide = await python.started;
  const attributes = (target) => Object.getOwnPropertySymbols(target)
    .filter((key) => key.description === "pyproxy.attrs").map((key) => target[key])[0];
  proxies = proxies.filter((ref) => ref.deref() && attributes(ref.deref())?.shared.ptr);
  const blocks = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  // The eighth field of the allocator's `mallinfo` is the bytes in use.
  const wasm = pyodide._module, info = wasm._malloc(40);
  wasm._mallinfo(info);
  const live = wasm.HEAPU32[info / 4 + 7];
  wasm._free(info);
  return { live, proxies: proxies.length, objects: blocks };
};
"""
