// The words on the screen that are cut off, spill out of a painted box or are broken in two.
// A name may be cut short, and what is in a list that scrolls may be out of view.
async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) if (each.effect.getTiming().iterations < Infinity) each.finish();
  const faults = new Set(), range = new Range();
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const parent = node.parentElement, around = [];
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (parent.closest("canvas, select, textarea")) continue;
    for (let e = parent; e !== document.body; e = e.parentElement) around.push([e, getComputedStyle(e), e.getBoundingClientRect()]);
    if (around.some(([, style, box]) => style.clipPath.includes("50%") || (style.overflow === "hidden" && Math.min(box.width, box.height) <= 1))) continue;
    if (parent.closest("[translate=no]") && around.some(([, style]) => style.textOverflow === "ellipsis")) continue;
    for (const word of node.data.matchAll(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u00ad/-]+/gu)) {
      range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()].filter((line) => line.width), note = (what) => faults.add(`“${node.data.trim()}” ${what}`);
      if (!parent.closest("[translate=no]") && /\p{L}{2}/u.test(word[0]) && lines.some((line) => line.top > lines[0].top + 6)) note("is broken");
      for (const line of lines) {
        const slack = line.height * 0.35; // a line's box is taller than its ink
        let across = true, down = true, loose = false;
        for (const [element, style, box] of around) {
          if (/auto|scroll/.test(style.overflowY)) down = false;
          if (/auto|scroll/.test(style.overflowX) && style.display === "flex" && style.flexDirection === "row") across = false;
          const clips = style.overflow !== "visible";
          const painted = !loose && style.display !== "inline" && (element.matches("button") || style.backgroundColor !== "rgba(0, 0, 0, 0)");
          const wide = across && (line.left < box.left - 1 || line.right > box.right + 1);
          const tall = down && (line.top + slack < box.top || line.bottom - slack > box.bottom);
          if ((clips || painted) && style.display !== "contents" && (wide || tall)) note(clips ? "is cut off" : "spills");
          if (style.position === "fixed") break;
          loose ||= style.position === "absolute";
        }
        if (across && (line.left < -1 || line.right > innerWidth + 1)) note("is off the screen");
      }
    }
  }
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of root.querySelectorAll("input[placeholder]:placeholder-shown")) {
    const style = getComputedStyle(field, "::placeholder"), { paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (field.clientWidth > 1 && ruler.measureText(field.placeholder).width > room + 1) faults.add(`“${field.placeholder}” is cut off`);
  }
  return [...faults];
}
