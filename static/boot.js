// Everything before Python: its downloads, the language of the home screen, progress, and failure to start.
// It runs from the head, so that the downloads do not wait for the page to be laid out.
(function () {
  "use strict";
  const html = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  const address = (path) => new URL(path, document.baseURI).href;
  const PATIENCE = 30000; // milliseconds with no byte arriving before we own up

  const noteChoice = () => html.toggleAttribute("data-chosen", location.hash.length > 2);
  addEventListener("hashchange", noteChoice);
  noteChoice();

  // The page holds the fall-back's phrases. It fetches one more language: its own, or else the last one used.
  const languages = JSON.parse(html.dataset.languages), fallback = html.dataset.language; // {code: tag}
  const known = (code) => typeof code === "string" && Object.hasOwn(languages, code);
  function stored(name) {
    try {
      const record = JSON.parse(localStorage.getItem("madang." + name));
      if (record.version === 1) return record.data;
    } catch (blockedOrCorrupt) {}
  }
  const language = [stored("settings")?.language, ...navigator.languages.map((tag) => tag.split("-")[0]), fallback].find(known);
  const other = [language, stored("other-language"), html.dataset.otherLanguage].find((code) => known(code) && code !== fallback);
  html.dataset.otherLanguage = other;
  html.lang = languages[language];
  html.toggleAttribute("data-translating", language !== fallback); // which hides the fall-back's text
  window.fetchedPhrases = {}; // by language, as JSON, for Python
  const fetched = fetch(address(`${html.dataset.assets}lang/${other}.json`), { signal: AbortSignal.timeout(PATIENCE / 2) })
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((phrases) => ((fetchedPhrases[other] = JSON.stringify(phrases)), phrases), () => null);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const translated = Promise.all([language !== fallback && fetched, parsed]).then(function ([own]) {
    const phrases = { ...JSON.parse(find("#phrases").textContent), ...own };
    html.lang = languages[(html.dataset.language = own ? language : fallback)];
    for (const element of document.querySelectorAll("[data-t]")) element.textContent = phrases[element.dataset.t] ?? element.textContent;
    for (const element of document.querySelectorAll("[data-t-label]")) element.setAttribute("aria-label", phrases[element.dataset.tLabel]);
    html.removeAttribute("data-translating");
    return phrases;
  });

  let watchdog;
  async function fail(kind) {
    const phrases = await translated;
    const banner = find("[data-ref=error]");
    if ("ready" in html.dataset || !banner.hidden) return;
    banner.dataset.value = kind;
    banner.hidden = false;
    html.dataset.error = "";
    find("[data-ref=error-text]").textContent = phrases["error." + kind];
    find("[data-ref=retry]").onclick = () => "ready" in html.dataset || location.reload();
  }
  const failed = (error) => fail(error instanceof TypeError ? "download-failed" : "start-failed");
  function stillAlive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, PATIENCE, "start-failed");
  }
  if (typeof WebAssembly !== "object") return fail("no-webassembly");
  stillAlive();

  // Pyodide runs every coroutine on a stack of its own where it can, and such stacks now and then crash
  // Chromium's tab (pyodide/pyodide#5702, #6106). Nothing here blocks on a promise, which is what they are for.
  delete WebAssembly.Suspending;

  // PyScript will not start until it has read its package cache from IndexedDB, which is slow, and blocked
  // along with cookies. The site has no such packages, so IndexedDB reads as empty until Python runs.
  function answer(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const empty = { transaction: () => empty, objectStore: () => empty, getAllKeys: () => answer([]), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(empty) }, configurable: true });
  addEventListener("py:ready", () => Reflect.defineProperty(window, "indexedDB", real));

  // Downloads begun here, each handed over once to whoever asks for it. A relay's password does not keep.
  const start = JSON.parse(html.dataset.start), early = new Map(), plainFetch = fetch;
  function begin(path) {
    const url = address(path), request = new AbortController();
    if (early.has(url)) return early.get(url).response;
    const response = plainFetch(path, { signal: request.signal });
    early.set(url, { response, request, until: path.startsWith("assets/") ? Infinity : Date.now() + PATIENCE });
    response.catch(() => early.delete(url));
    return response;
  }
  window.download = function (url, signal) {
    const begun = early.get(address(url));
    if (!early.delete(address(url)) || Date.now() > begun.until) return plainFetch(url, { signal });
    signal?.addEventListener("abort", () => begun.request.abort());
    return begun.response;
  };

  // Pyodide cannot start without these two, so they have the line to themselves. It asks for them by `fetch`.
  const first = [html.dataset.vendor + "pyodide.asm.wasm", html.dataset.assets + "python/python-library.zip"];
  const unasked = new Set(first.map(address));
  window.fetch = function (url, options) {
    if (!unasked.delete(String(url))) return plainFetch(url, options);
    if (!unasked.size) window.fetch = plainFetch;
    return download(String(url));
  };

  // The rest arrives while Pyodide starts.
  let lineIsFree = false;
  function beginTheRest() {
    if (!lineIsFree || "started" in html.dataset) return;
    const route = Object.keys(start.downloads).find((route) => location.hash.startsWith(route));
    const hint = location.hash.split("/")[3];
    const games = route !== "#/room/" ? [] : start.games.includes(hint) ? [hint] : start.likely;
    for (const each of [route, ...games.map((game) => `#/${game}`)]) start.downloads[each]?.forEach(begin);
  }
  addEventListener("hashchange", beginTheRest);
  function progress(share) {
    stillAlive();
    for (const bar of document.querySelectorAll("progress")) bar.value = 0.95 * share;
    if (lineIsFree || share < 0.997) return;
    lineIsFree = true;
    begin(html.dataset.assets + "python/shell.zip");
    beginTheRest();
  }
  let arrived = 0;
  async function measure(response) {
    const reader = response.clone().body.getReader();
    for (let piece; !(piece = await reader.read()).done; ) progress((arrived += piece.value.length) / start.bytes);
  }
  const isKept = performance.getEntriesByType("navigation")[0]?.workerStart > 0; // in the offline copy
  for (const path of first) {
    const measured = begin(path).then((response) => (response.ok ? isKept || measure(response) : Promise.reject()));
    measured.catch(() => path === first[0] && fail("download-failed")); // the bytecode has a fallback
  }
  if (isKept) progress(1);
  parsed.then(() => progress(isKept ? 1 : arrived / start.bytes));

  import(address(html.dataset.assets + "python.js")).then((python) => python.started).catch(failed);
  Promise.all([import(address(html.dataset.assets + "way-in.js")), translated])
    .then(([wayIn, phrases]) => wayIn.offer(start, phrases, stored), () => {}); // Python has the same form
  translated.then(function () {
    import(address(html.dataset.vendor + "core.js")).then(function (pyscript) {
      // PyScript would evaluate these from strings, which the content security policy forbids.
      for (const callbacks of Object.values(pyscript.hooks.worker)) callbacks.clear();
    }, failed);
  });
})();
