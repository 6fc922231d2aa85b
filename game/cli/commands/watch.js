// Put in the page by `madang serve --watch` alone: reloads it after a build, and shows what has gone wrong.
(function () {
  "use strict";
  const build = document.currentScript.dataset.build;
  delete Navigator.prototype.serviceWorker; // the site then keeps no offline copy

  const panel = document.createElement("pre");
  panel.id = "watch-error";
  panel.title = "Double-click to close";
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; z-index: 999; inset: auto 8px 8px; max-height: 60vh; margin: 0;
    padding: 14px 18px; overflow: auto; border-left: 6px solid #ff6b57; border-radius: 12px; background: #2a1a12;
    color: #fff4dc; font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere`;
  panel.ondblclick = () => panel.remove();
  function show(text) {
    if (panel.textContent.includes(text.trim())) return; // as from an error in every frame
    panel.append(text.trimEnd() + "\n");
    document.documentElement.append(panel);
    panel.scrollTop = panel.scrollHeight;
  }

  addEventListener("error", (event) => show(String(event.error?.message ?? event.message)));
  addEventListener("unhandledrejection", (event) => show(String(event.reason?.message ?? event.reason)));
  // Python's standard error comes to the console, a line or a few at a time.
  let printed = "";
  for (const level of ["warn", "error"]) {
    const plain = console[level];
    console[level] = function (...parts) {
      plain(...parts);
      if (!printed) setTimeout(() => (printed.includes("Traceback") && show(printed), (printed = "")));
      printed += parts.map((part) => part?.message ?? part).join(" ") + "\n";
    };
  }

  (async function look() {
    const latest = await fetch("watch.json", { cache: "no-store" }).then((answer) => answer.json()).catch(() => null);
    if (latest && latest.build !== build) return location.reload();
    if (latest?.problem) show(latest.problem);
    setTimeout(look, 100);
  })();
})();
