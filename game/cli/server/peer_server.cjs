// Answers at the site's address with a PeerServer and the relay function, and fetches all else from the file
// server behind it. It prints a line once it listens, and ends when the program that started it does.
const { createRequire } = require("node:module");
const { pathToFileURL } = require("node:url");
const [modules, relayFunction, host, port, files] = process.argv.slice(2);
const locked = createRequire(`${modules}/`);
const load = (path) => import(pathToFileURL(path));

Promise.all([load(relayFunction), load(locked.resolve("httpxy"))]).then(([relay, { createProxyServer }]) => {
  try {
    relay.relays();
  } catch (problem) {
    console.error(`No relay: ${problem.message}`);
  }
  const app = locked("peer").PeerServer({ host, port: Number(port), path: "/broker" }, () => console.log("Listening"));
  app.on("error", () => {}); // a client's bad frame, which would end the process if nobody listened
  app.get(relay.config.path, async (request, response) => {
    const asked = new Request(`http://127.0.0.1${relay.config.path}`, { method: request.method });
    const answer = await relay.default(asked, { ip: request.socket.remoteAddress });
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  const proxy = createProxyServer({ target: files });
  app.use((request, response) => proxy.web(request, response).catch(() => response.destroy()));
});
process.stdin.on("close", () => process.exit()).resume();
