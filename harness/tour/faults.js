// What cannot be read or pressed on the screen as it stands. Only an open dialog or popup counts while there is one.
// What scrolls may be out of view. One of `names` may be broken, or shortened to six letters, or three syllables.
(names) => {
  const SMALLEST_SHEET = 150, shortest = (name) => (name < "ᄀ" ? 6 : 3);
  const WORDS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u00ad/-]+/gu;
  const POPUPS = [".orchard-veil", "[aria-expanded=true] + .drawing-palette", ".volume-panel", "dialog[open]", ".member-menu"]; // the lowest first
  const faults = new Set(), range = new Range(), looks = new Map();
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const root = POPUPS.flatMap((each) => [...document.querySelectorAll(each)]).filter(isShown).pop() ?? document.body;

  const look = (element) => {
    if (!looks.has(element)) {
      const { display, position, overflowX, overflowY, clipPath, flexDirection, textOverflow, backgroundColor, backgroundImage } = getComputedStyle(element);
      const box = element.getBoundingClientRect(), scrolls = (overflow) => /auto|scroll/.test(overflow);
      looks.set(element, {
        element, box, display, position, textOverflow,
        clips: display !== "contents" && (overflowX !== "visible" || overflowY !== "visible"),
        filled: !/^rgba.*, 0\)$/.test(backgroundColor),
        pictured: backgroundImage !== "none" || element.matches("img, svg"),
        unseen: clipPath.includes("50%") || (overflowX === "hidden" && Math.min(box.width, box.height) <= 1),
        scrollsAcross: scrolls(overflowX) && element.scrollWidth > element.clientWidth && (flexDirection === "row" && display === "flex" || !!element.querySelector(":scope > table")),
        scrollsDown: scrolls(overflowY) && element.scrollHeight > element.clientHeight,
        start: flexDirection === "column-reverse" ? -Infinity : box.top - element.scrollTop,
      });
    }
    return looks.get(element);
  };
  const boxesAround = (element) => {
    const around = [];
    for (let each = element; each !== document.body && around.at(-1)?.position !== "fixed"; each = each.parentElement) around.push(look(each));
    return around;
  };
  const canBeSeen = (element) => isShown(element) && !element.closest("[inert]") && !boxesAround(element).some((each) => each.unseen);
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;

  const misfit = (ink, around, mayBeLoose = false) => {
    let across = true, down = true, loose = mayBeLoose;
    for (const each of around) {
      const { box } = each;
      if (each.scrollsDown && ink.top >= each.start - 1) down = false;
      if (each.scrollsAcross) across = false;
      const isOut = (across && (ink.left < box.left - 1 || ink.right > box.right + 1)) || (down && (ink.top < box.top - 1 || ink.bottom > box.bottom + 1));
      const hasEdge = !loose && !/^(inline|contents)$/.test(each.display) && (each.filled || each.element.matches("button"));
      if (isOut && (each.clips || hasEdge)) return each.clips ? "is cut off" : "spills out of its box";
      loose ||= each.position === "absolute";
    }
    down &&= !pageScrolls || around.at(-1)?.position === "fixed";
    if ((across && (ink.left < -1 || ink.right > innerWidth + 1)) || (down && (ink.top < -1 || ink.bottom > innerHeight + 1))) return "is off the screen";
  };
  const isInView = (x, y, around) => x > 0 && y > 0 && x < innerWidth && y < innerHeight
    && around.every(({ clips, box }) => !clips || (x > box.left && x < box.right && y > box.top && y < box.bottom));
  // A bar or a footer that stays put covers nothing that can be scrolled out from under it.
  const scrollsFree = (around, cover) => {
    const scroller = around.find((each) => each.scrollsDown), element = scroller?.element ?? document.documentElement;
    const staysPut = (each) => !around.includes(each) && (/fixed|sticky/.test(each.position) || !element.contains(each.element));
    const bar = boxesAround(cover).findLast(staysPut)?.box, view = scroller?.box ?? { top: 0, bottom: innerHeight };
    if (!bar || (bar.top <= view.top && bar.bottom >= view.bottom)) return false;
    return bar.top - view.top < view.bottom - bar.bottom ? element.scrollTop > 0 : element.scrollTop + element.clientHeight < element.scrollHeight - 1;
  };
  const coverAt = (x, y, around) => {
    const own = around[0].element;
    if (!isInView(x, y, around)) return;
    for (const other of document.elementsFromPoint(x, y)) {
      if (other.contains(own) || own.contains(other)) return;
      const { filled, pictured } = look(other), isOverlay = other.matches("button") && other.parentElement.contains(own) && !filled;
      if ((filled || pictured) && !isOverlay && isShown(other)) return scrollsFree(around, other) ? undefined : other;
    }
  };
  const label = (element) => element.dataset.testid ?? element.getAttribute("class") ?? element.localName;

  const lines = [], texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const parent = node.parentElement, said = node.data.trim();
    if (!said || parent.closest("canvas, select, textarea, script") || !canBeSeen(parent)) continue;
    const around = boxesAround(parent), note = (what) => what && faults.add(`“${said}” ${what}`);
    const rects = (from, to) => (range.setStart(node, from), range.setEnd(node, to), [...range.getClientRects()].filter((each) => each.width));
    for (const word of node.data.matchAll(WORDS)) {
      if (!/[\p{L}\d]{2}/u.test(word[0]) || names.some((name) => name.split(" ").some((part) => word[0].includes(part)))) continue;
      const parts = rects(word.index, word.index + word[0].length);
      if (parts.some((part) => part.top > parts[0].top + part.height / 2)) note("is broken in mid-word");
    }
    const hasDots = around.some((each) => each.textOverflow === "ellipsis" && each.element.scrollWidth > each.element.clientWidth);
    const mustShow = [...node.data.matchAll(/\S.*/g)].flatMap(({ 0: line, index }) => {
      const isShortened = hasDots && line.split(", ").every((each) => names.includes(each));
      const dots = isShortened ? parseFloat(getComputedStyle(parent).fontSize) : 0;
      return rects(index, index + (isShortened ? shortest(line) : line.length)).map((each) => ({ ...each.toJSON(), right: each.right + dots }));
    });
    for (const { left, right, top, bottom, height } of mustShow) {
      const ink = { left, right, top: top + height * 0.33, bottom: bottom - height * 0.33 }; // a line's box is taller than its letters
      const y = top + height / 2, steps = Math.ceil((right - left) / 36);
      note(misfit(ink, around));
      for (let step = 0; step <= steps; step++) {
        const cover = coverAt(left + 3 + ((right - left - 6) * step) / steps, y, around);
        if (cover) note(`is covered by ${label(cover)}`);
      }
      if (!isInView((left + right) / 2, y, around)) continue;
      const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
      for (const other of lines) {
        const isApart = other.node === node || shared(ink, other.ink, "left", "right") < 2 || shared(ink, other.ink, "top", "bottom") < 1;
        if (!isApart && !scrollsFree(around, other.node.parentElement) && !scrollsFree(other.around, parent)) note(`lies over “${other.node.data.trim()}”`);
      }
      lines.push({ node, ink, around });
    }
  }

  for (const button of [...root.querySelectorAll("button")].filter(canBeSeen)) {
    const around = boxesAround(button), { box } = around[0];
    const cover = coverAt(box.x + box.width / 2, box.y + box.height / 2, around);
    const fault = misfit(box, around.slice(around[0].position === "fixed" ? Infinity : 1), true) ?? (cover && `is covered by ${label(cover)}`);
    if (fault) faults.add(`the button ${label(button)} ${fault}`);
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of [...root.querySelectorAll("input:placeholder-shown, select")].filter(canBeSeen)) {
    const isList = field.matches("select"), said = isList ? field.selectedOptions[0]?.text ?? "" : field.placeholder;
    const style = getComputedStyle(field, isList ? null : "::placeholder"), { paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(said).width > room + 1 && !names.includes(said)) faults.add(`“${said}” is cut off in its field`);
  }

  for (const sheet of [...root.querySelectorAll("[data-testid=sheet]")].filter(canBeSeen))
    if (look(sheet).box.width < SMALLEST_SHEET) faults.add("the picture is a thumbnail");
  return [...faults];
}
