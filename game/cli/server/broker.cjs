// A PeerServer and the site's relay function, on loopback. It prints its port, and ends when the program
// that started it does.
const { pathToFileURL } = require("node:url");
const [modules, port, relayFunction] = process.argv.slice(2);
const { PeerServer } = require(`${modules}/peer`);

import(pathToFileURL(relayFunction)).then((relay) => {
  try {
    relay.relays();
  } catch (problem) {
    console.error(`No relay: ${problem.message}`);
  }
  const app = PeerServer({ host: "127.0.0.1", port: Number(port), path: "/broker" }, (server) => {
    console.log(server.address().port);
  });
  app.on("error", () => {}); // a client's bad frame, which would end the process if nobody listened
  app.get(relay.config.path, async (request, response) => {
    const asked = new Request(`http://127.0.0.1${relay.config.path}`, { method: request.method });
    const answer = await relay.default(asked, { ip: request.get("X-Forwarded-For") });
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
});
process.stdin.on("close", () => process.exit()).resume();
