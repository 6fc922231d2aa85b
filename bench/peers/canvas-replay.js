// The peer of the fireworks benchmark: `record` notes a page's canvas calls, and `replay` makes them again in a copy
// of that page which has no Python. A call is [frame, object, member, arguments, result]; objects go by number.

// Time moves on by one frame in each, so none is lost. Each is half over when its script begins, as on a slow device,
// which then paints no picture that it can do without. The peer is left with the fewest calls that show the scene.
window.record = () => {
  const calls = (window.calls = []), numbers = new WeakMap(), requestFrame = requestAnimationFrame;
  let count = 0;
  window.frame = 0;
  requestFrame(function next() { frame++, requestFrame(next); });
  performance.now = () => ((frame + 0.5) * 1000) / 60;
  window.requestAnimationFrame = (paint) => requestFrame(() => paint((frame * 1000) / 60));

  function number(object) {
    if (!numbers.has(object)) {
      numbers.set(object, ++count);
      if (object instanceof HTMLCanvasElement) calls.push([frame, 0, "canvas", [object.dataset.ref ?? ""], count]);
    }
    return numbers.get(object);
  }
  function written(value) {
    if (value instanceof DOMMatrix) return { matrix: `${value}` };
    return typeof value === "object" && !Array.isArray(value) ? { object: number(value) } : value;
  }
  function note(object, member, values, result) {
    calls.push([frame, object && number(object), member, values.map(written), result ? number(result) : 0]);
    return result;
  }
  const kinds = [HTMLCanvasElement, OffscreenCanvas, CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
  for (const { prototype } of [...kinds, Path2D, CanvasGradient, ImageBitmap])
    for (const [member, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (set) Object.defineProperty(prototype, member, { set(to) { set.call(this, to), note(this, `=${member}`, [to]); } });
      else if (typeof value === "function" && !["constructor", "toDataURL"].includes(member))
        prototype[member] = function (...values) { return note(this, member, values, value.apply(this, values)); };
    }
  for (const name of ["OffscreenCanvas", "Path2D"])
    window[name] = new Proxy(window[name], { construct: (Kind, values) => note(0, name, values, new Kind(...values)) });
};

// Makes the calls before the frame `first` at once, and the rest on time from a click on DROP. When it is late it
// skips to the frame that is due, as the game does.
window.replay = (calls, first) => {
  const objects = [{
    canvas: (name) => (name ? document.querySelector(`[data-ref=${name}]`) : document.createElement("canvas")),
    OffscreenCanvas: (...size) => new OffscreenCanvas(...size),
    Path2D: (...outline) => new Path2D(...outline),
  }];
  const read = (value) => (value.matrix ? new DOMMatrix(value.matrix) : value.object ? objects[value.object] : value);
  let next = 0;
  function playTo(due, skips) {
    for (; calls[next]?.[0] <= due; next++) {
      const [frame, number, member, values, result] = calls[next], object = objects[number];
      if (skips && frame < due && object.canvas?.isConnected) continue;
      if (member[0] === "=") object[member.slice(1)] = read(values[0]);
      else if (result) objects[result] = object[member](...values.map(read));
      else object[member](...values.map(read));
    }
    return next < calls.length;
  }
  playTo(first - 1, false);
  document.querySelector("[data-testid=drop]").onclick = () => {
    let began;
    requestAnimationFrame(function paint(time) {
      began ??= time;
      if (playTo(first + Math.round(((time - began) * 60) / 1000), true)) requestAnimationFrame(paint);
    });
  };
};
