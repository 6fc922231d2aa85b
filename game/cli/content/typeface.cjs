// Writes a font with only the given letters. Hints are a third of its bytes, and titles are too large to need them.
const { readFileSync, writeFileSync } = require("node:fs");
const [modules, whole, cut, letters] = process.argv.slice(2);

require(`${modules}/subset-font`)(readFileSync(whole), letters, { targetFormat: "woff2", noHinting: true }).then((font) => writeFileSync(cut, font));
