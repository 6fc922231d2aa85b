// The way into a room, while Python loads. It only holds a nickname, an avatar and a press of Enter, in the
// elements that game/web/room/entry/early_form.py then takes over. Python checks and stores them.
const html = document.documentElement;
const find = (root, name) => root.querySelector(`[data-ref=${name}]`);

export function offer({ games, avatars }, phrases, stored) {
  function say(element, key, values = {}) {
    Object.assign(element.dataset, { t: key, tValues: JSON.stringify(values) });
    element.textContent = phrases[key]?.replace(/{(\w+)}/g, (_, name) => values[name]) ?? key;
  }

  function clone(template) {
    const copy = document.importNode(document.getElementById(template).content, true);
    for (const element of copy.querySelectorAll("[data-t]")) say(element, element.dataset.t);
    for (const element of copy.querySelectorAll("[data-t-label]")) element.setAttribute("aria-label", phrases[element.dataset.tLabel]);
    return copy.firstElementChild;
  }

  function pickAvatar(face, then) {
    const dialog = clone("room-avatars");
    avatars.forEach(function ([name, emoji], number) {
      const choice = Object.assign(clone("room-avatar-choice"), { textContent: emoji });
      choice.setAttribute("aria-label", phrases[`room.avatar.${name}`]);
      choice.setAttribute("aria-pressed", number == face.value);
      choice.onclick = () => (Object.assign(face, { value: number, textContent: emoji }).dispatchEvent(new Event("change")), dialog.close());
      find(dialog, "choices").append(choice);
    });
    dialog.onclick = ({ target }) => (target === dialog || target.closest("[data-ref=dismiss]")) && dialog.close();
    dialog.onclose = () => (dialog.remove(), face.isConnected && then());
    addEventListener("hashchange", () => dialog.close(), { once: true });
    document.body.appendChild(dialog).showModal();
  }

  function form(game, code) {
    const page = clone("room-way-in");
    const [names, field, face, enter] = ["name-form", "nickname", "change-avatar", "enter"].map((name) => find(page, name));
    const label = code ? "room.enter.invited" : "room.enter";
    page.dataset.early = location.hash;
    page.classList.toggle("invited", !!code);
    find(page, "art").src = `${html.dataset.assets}art/${code ? "how-play" : `card-${game}`}.svg`;
    say(find(page, "title"), code ? "room.invited" : `games.${game}`);
    say(find(page, "about"), code ? "room.invited.code" : `home.${game}.about`, { code });
    say(enter, label);
    page.querySelector("progress").value = find(document, "loading").querySelector("progress").value;
    if (typeof stored("nickname") === "string") field.value = stored("nickname");
    const known = Number.isInteger(stored("avatar")) && stored("avatar") in avatars;
    face.value = known ? stored("avatar") : Math.floor(Math.random() * avatars.length);
    face.textContent = avatars[face.value][1];

    function note(state) {
      page.dataset.state = state;
      say(enter, state === "entered" && field.value.trim() ? "room.status.entering" : label);
    }
    field.oninput = () => note("touched");
    names.onsubmit = (event) => (event.preventDefault(), note("entered"), field.value.trim() || field.focus());
    face.onclick = function () {
      const entered = page.dataset.state === "entered"; // which waits until the choice is made
      note("touched");
      pickAvatar(face, () => entered && names.requestSubmit());
    };
    return page;
  }

  function follow() {
    if ("started" in html.dataset) return;
    const code = /^#\/room\/([a-z0-9]{6})(?![a-z0-9])/i.exec(location.hash)?.[1].toUpperCase();
    const game = games.find((route) => location.hash === `#/${route}`);
    const returning = stored("nickname") && stored("rooms")?.includes?.(code); // and so not asked again
    const pages = game || (code && !returning) ? [form(game, code)] : [];
    find(document, "screen").replaceChildren(...pages);
    find(document, "screen").hidden = !(find(document, "home").hidden = pages.length > 0);
    html.dataset.theme = pages.length ? (game ?? "room") : "home";
  }
  addEventListener("hashchange", follow);
  follow();
}
