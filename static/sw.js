// The offline copy. The build writes RELEASE above this: {name, assets, files: {path: integrity},
// whenUsed: {group: {path: integrity}}}. A group is a language, or a file seldom used. Its files have its
// name before their first dot or dash, and are kept once a page has used it.
const FAMILY = `madang ${registration.scope} `; // several copies of the site may share an origin
const CACHE = `${FAMILY}2 ${RELEASE.name}`;

const inSite = (tab) => tab.url.startsWith(registration.scope);
const openTabs = async () => (await clients.matchAll({ includeUncontrolled: true })).filter(inSite);
const oldCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function download(path, integrity) {
  // A file with a hash in its path is the same in every release that has it.
  const kept = integrity && (await caches.match(path));
  const response = kept || (await fetch(path, { integrity, cache: integrity ? "default" : "no-cache" }));
  const stale = path === "./" && !(await response.clone().text()).includes(RELEASE.assets);
  if (!response.ok || stale) throw new Error(`${path} is not of this release`);
  await (await caches.open(CACHE)).put(path, response);
}

async function keepGroups(groups) {
  const cache = await caches.open(CACHE);
  const files = groups.flatMap((group) => Object.entries(RELEASE.whenUsed[group] ?? {}));
  await Promise.all(files.map(async (file) => (await cache.match(file[0])) || download(...file)));
}

async function groupsInUse() {
  const kept = await Promise.all((await oldCaches()).map(async (name) => (await caches.open(name)).keys()));
  return [...new Set(kept.flat().map(({ url }) => url.split("/").pop().split(/[-.]/)[0]))];
}

// A failed install leaves the old worker and its cache in charge, so a release arrives whole or not at all.
async function install() {
  await Promise.all(Object.entries(RELEASE.files).map((file) => download(...file)));
  await keepGroups(await groupsInUse());
}

async function activate() {
  // Another tab may still be playing from an old cache, which then stays until the next update.
  if ((await openTabs()).length < 2) await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

// A page on its home screen offers to switch, and one that cannot get into a room insists.
// Any page names the groups that it uses, and is told once they are kept.
addEventListener("message", (event) => {
  if (event.data.groups) return event.waitUntil(keepGroups(event.data.groups).then(() => event.source.postMessage(event.data.groups), () => {}));
  event.waitUntil(openTabs().then((tabs) => (event.data === "take-over-now" || tabs.every((tab) => tab.id === event.source.id)) && skipWaiting()));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const path = url.slice(registration.scope.length) || "./";
  const hashed = path.startsWith("assets/"); // so any release's cache will do
  if (!url.startsWith(registration.scope) || !(hashed || path in RELEASE.files)) return;
  const kept = caches.match(url, { ignoreVary: true, ...(!hashed && { cacheName: CACHE }) });
  // Such as the words of a room's language, which the page is not in.
  const integrity = Object.values(RELEASE.whenUsed).find((files) => path in files)?.[path];
  const arrived = (response) => (integrity && event.waitUntil(download(path, integrity).catch(() => {})), response);
  event.respondWith(kept.then((response) => response || fetch(event.request).then(arrived)));
});
