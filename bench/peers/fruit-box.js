// The peer of the fruit-box benchmark: the same scene, on the same page, in plain JavaScript.
// As we do, it paints the stars of each flight as one path under one translation.
const find = (name) => document.querySelector(`[data-testid=${name}],[data-ref=${name}]`);
const between = (low, high) => low + Math.random() * (high - low);
const canvasOf = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
const [COLUMNS, ROWS, DRAG, GRAVITY, FLIGHTS, LINING] = [17, 10, 3.2, 620, 12, "#f4fbdf"];
const [board, sky, sum, score] = ["board", "stars", "sum", "score"].map(find);
const cell = Math.floor(Math.min(find("field").clientWidth / COLUMNS, find("field").clientHeight / ROWS));
Object.assign(board, { width: COLUMNS * cell, height: ROWS * cell });
Object.assign(sky, { width: innerWidth, height: innerHeight });
const origin = board.getBoundingClientRect();
const [pen, skyPen] = [board.getContext("2d", { alpha: false }), sky.getContext("2d")];
pen.lineWidth = 3;
skyPen.fillStyle = "#ffb300";
let digits, plain, lit, drag, picked = [], stars = [], flights = [], requested = false;

// One outline for each size and tilt.
const outlines = Array.from({ length: 24 }, (_, index) => [0, 1, 2, 3, 4].map((tip) => {
  const angle = (Math.PI * 2 * (2 * tip + (index % 4) / 4)) / 5, size = 3 + (index >> 2);
  return [size * Math.cos(angle), size * Math.sin(angle)];
}));

function layer(colour) {
  const canvas = canvasOf(board.width, board.height), p = canvas.getContext("2d", { alpha: false });
  p.fillStyle = LINING;
  p.fillRect(0, 0, board.width, board.height);
  Object.assign(p, { font: `900 ${cell * 0.56}px sans-serif`, textAlign: "center" });
  digits.forEach((row, y) => row.forEach((digit, x) => {
    p.fillStyle = colour;
    p.beginPath();
    p.arc((x + 0.5) * cell, (y + 0.5) * cell, cell * 0.44, 0, Math.PI * 2);
    p.fill();
    p.fillStyle = "#fff";
    p.fillText(digit, (x + 0.5) * cell, (y + 0.7) * cell);
  }));
  p.fillStyle = LINING;
  return canvas;
}

find("start").onclick = find("again").onclick = () => {
  digits = Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, () => Math.floor(between(1, 10))));
  find("digits").innerHTML = digits.map((row) => `<tr><td>${row.join("<td>")}`).join("");
  [plain, lit] = [layer("#e8281e"), layer("#ffab1a")];
  find("intro").hidden = true;
  showScore(0);
};

function showScore(apples) {
  score.textContent = score.dataset.value = apples;
}

function wake() {
  if (!requested) requestAnimationFrame(paint);
  requested = true;
}

function follow(event) {
  const x = Math.min(Math.max(event.clientX - origin.left, 0), board.width);
  const y = Math.min(Math.max(event.clientY - origin.top, 0), board.height);
  const [x0, y0] = drag ? [drag.x0, drag.y0] : [x, y];
  const [left, right] = [Math.ceil(Math.min(x0, x) / cell - 0.5), Math.floor(Math.max(x0, x) / cell + 0.5)];
  const [top, bottom] = [Math.ceil(Math.min(y0, y) / cell - 0.5), Math.floor(Math.max(y0, y) / cell + 0.5)];
  let total = 0;
  for (let row = top; row < bottom; row++) for (let column = left; column < right; column++) total += digits[row][column];
  if (total !== drag?.total) sum.textContent = sum.dataset.value = total;
  if (!drag) sum.hidden = false;
  drag = { x0, y0, x, y, left, top, right, bottom, total };
  wake();
}

function pick(column, row) {
  digits[row][column] = 0;
  find("digits").rows[row].cells[column].textContent = "";
  for (const canvas of [plain, lit]) canvas.getContext("2d").fillRect(column * cell, row * cell, cell, cell);
  picked.push([origin.left + (column + 0.5) * cell, origin.top + (row + 0.5) * cell]);
}

function throwStars(now) {
  const fresh = Array.from({ length: FLIGHTS }, (_, part) => {
    const angle = (between(part, part + 1) * Math.PI * 2) / FLIGHTS, speed = between(110, 340);
    return { born: now, dies: now + between(500, 1000), vx: speed * Math.cos(angle), vy: speed * Math.sin(angle) };
  });
  stars = stars.filter((star) => star.flight.dies > now);
  for (const [x, y] of picked.splice(0))
    for (let count = Math.floor(between(3, 6)), free = [...fresh]; count--; )
      stars.push({ x, y, flight: free.splice(between(0, free.length), 1)[0], tips: outlines[Math.floor(between(0, 24))] });
  stars = stars.slice(-200);
  flights = [...new Set(stars.map((star) => star.flight))];
  for (const flight of flights) flight.path = new Path2D();
  for (const { x, y, flight, tips } of stars)
    tips.forEach(([across, down], tip) => flight.path[tip ? "lineTo" : "moveTo"](x + across, y + down));
}

addEventListener("pointerdown", follow);
addEventListener("pointermove", (event) => drag && follow(event));
addEventListener("pointerup", () => {
  for (let row = drag.top; drag.total === 10 && row < drag.bottom; row++)
    for (let column = drag.left; column < drag.right; column++) if (digits[row][column]) pick(column, row);
  if (drag.total === 10) showScore(digits.flat().filter((digit) => !digit).length);
  drag = null;
  sum.hidden = true;
  wake();
});

function paint(now) {
  requested = false;
  pen.drawImage(plain, 0, 0);
  if (drag) {
    const box = [drag.left * cell, drag.top * cell, (drag.right - drag.left) * cell, (drag.bottom - drag.top) * cell];
    if (drag.total) pen.drawImage(lit, ...box, ...box);
    [pen.strokeStyle, pen.fillStyle] = drag.total === 10 ? ["#12913a", "#c8ffb01f"] : ["#e02a1c", "#ffffff26"];
    pen.fillRect(drag.x0, drag.y0, drag.x - drag.x0, drag.y - drag.y0);
    pen.strokeRect(drag.x0, drag.y0, drag.x - drag.x0, drag.y - drag.y0);
    sum.style.transform = `translate(${origin.left + drag.x}px,${origin.top + Math.min(drag.y, drag.y0) - 52}px)`;
  }
  if (picked.length) throwStars(now);
  skyPen.resetTransform();
  skyPen.clearRect(0, 0, sky.width, sky.height);
  flights = flights.filter((flight) => flight.dies > now);
  for (const { born, dies, vx, vy, path } of flights) {
    const age = (now - born) / 1000, reach = (1 - Math.exp(-DRAG * age)) / DRAG;
    skyPen.setTransform(1, 0, 0, 1, vx * reach, vy * reach + (GRAVITY * (age - reach)) / DRAG);
    skyPen.globalAlpha = Math.min((dies - now) / 500, 1);
    skyPen.fill(path);
  }
  if (flights.length) wake();
}
document.documentElement.setAttribute("data-ready", "");
