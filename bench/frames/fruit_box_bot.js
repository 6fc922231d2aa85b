// Plays either Fruit Box through its page, and times its scripts. Runs before the page's own.
(() => {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const requestFrame = requestAnimationFrame, wall = Date.now;
  const nextFrame = () => new Promise((resolve) => requestFrame(() => setTimeout(resolve)));
  let spent = 0, slept = 0;
  const timed = (action) => (argument) => {
    const start = performance.now();
    action(argument);
    spent += performance.now() - start;
  };
  window.requestAnimationFrame = (step) => requestFrame(timed(step));
  Date.now = () => wall() + slept;

  function* moves(rows) {
    for (let height = 1; height <= 4; height++) for (let width = 1; width <= 6; width++)
      for (let y = 0; y + height <= 10; y++) for (let x = 0; x + width <= 17; x++) {
        const inside = rows.slice(y, y + height).flatMap((row) => row.slice(x, x + width)).filter(Boolean);
        if (inside.reduce((sum, digit) => sum + digit, 0) !== 10) continue;
        rows.slice(y, y + height).forEach((row) => row.fill(0, x, x + width));
        yield { x, y, width, height, apples: inside.length };
      }
  }

  // Starts a round. Gives its moves, and a maker of pointer events for places on the board.
  function begin() {
    find(find("start").offsetParent ? "start" : "again").click();
    const board = find("board"), box = board.getBoundingClientRect(), cell = box.width / 17;
    const event = (type, x, y) => new PointerEvent(type, { bubbles: true, clientX: box.left + x * cell, clientY: box.top + y * cell });
    const rows = [...board.querySelectorAll("tr")].map((row) => [...row.cells].map((cell) => +cell.textContent));
    return { plan: [...moves(rows), ...moves(rows)], event };
  }

  // Clears 67 apples at once, which throws at least 200 stars, and drags until the first of them can fade.
  // Gives the milliseconds of script in each frame, the clear's first; none if this board has too few moves.
  window.playRound = async () => {
    const { plan, event } = begin(), board = find("board"), frames = [];
    const send = timed((event) => board.dispatchEvent(event));
    await nextFrame();
    const thrown = performance.now();
    let apples = 0;
    spent = 0;
    for (const move of plan) {
      if (apples >= 67) break;
      apples += move.apples;
      send(event("pointerdown", move.x + 0.1, move.y + 0.1));
      for (const type of ["pointermove", "pointerup"]) send(event(type, move.x + move.width - 0.1, move.y + move.height - 0.1));
    }
    send(event("pointerdown", 0.2, 0.2));
    for (let step = 1; apples >= 67; step++) {
      send(event("pointermove", 1 + step * 0.4, 1 + step * 0.23));
      await nextFrame();
      if (frames.length && performance.now() - thrown > 500) break;
      frames.push(spent);
      spent = 0;
    }
    slept += 120000; // as if the device had slept, which ends the round
    send(event("pointerup", 17, 10));
    await new Promise((resolve) => setTimeout(resolve, 600)); // the last stars fade
    return frames;
  };

  // Makes every move that it finds, one a second, and waits once for a hint.
  // Gives the number of moves, and the milliseconds from each frame to the next.
  window.playGame = async () => {
    const times = [], pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    const { plan, event } = begin(), send = (...how) => find("board").dispatchEvent(event(...how));
    await pause(1000); // a player looks at the new board first
    let playing = true;
    requestFrame(function note(time) {
      if (times.push(time) && playing) requestFrame(note);
    });
    for (const [index, { x, y, width, height }] of plan.entries()) {
      send("pointerdown", x + 0.1, y + 0.1);
      for (let step = 1; step <= 24; step++) {
        await nextFrame();
        send("pointermove", x + 0.1 + ((width - 0.2) * step) / 24, y + 0.1 + ((height - 0.2) * step) / 24);
      }
      send("pointerup", x + width - 0.1, y + height - 0.1);
      await pause(index === 10 ? 5500 : 600);
    }
    playing = false;
    const picked = plan.reduce((sum, move) => sum + move.apples, 0);
    if (+find("score").dataset.value !== picked) throw new Error(`the moves did not pick ${picked} apples`);
    return [plan.length, times.slice(1).map((time, index) => time - times[index])];
  };
})();
