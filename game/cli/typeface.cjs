// Writes a font with only the given letters.
const { readFileSync, writeFileSync } = require("node:fs");
const [modules, whole, cut, letters] = process.argv.slice(2);

require(`${modules}/subset-font`)(readFileSync(whole), letters, { targetFormat: "woff2" }).then((font) => writeFileSync(cut, font));
