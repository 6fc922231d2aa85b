// Reads [[path data, transform], …] and writes each path as absolute moves, lines and curves.
const [modules, file] = process.argv.slice(2);
const fs = require("node:fs");
const svgpath = require(`${modules}/svgpath`);

const plain = ([data, transform]) => svgpath(data).unarc().unshort().transform(transform).abs().round(3).segments;
fs.writeFileSync(file, JSON.stringify(JSON.parse(fs.readFileSync(file)).map(plain)));
