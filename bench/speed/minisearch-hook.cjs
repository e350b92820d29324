// The peer: a prompt hook that loads a prebuilt MiniSearch index and prints the three best. It keeps no log.
const { readFileSync } = require("node:fs");
const MiniSearch = require("minisearch");

const [index, ...fields] = process.argv.slice(2);
const { prompt } = JSON.parse(readFileSync(0, "utf8"));
const best = MiniSearch.loadJSON(readFileSync(index, "utf8"), { fields }).search(prompt).slice(0, 3);
console.log(best.map(({ id }) => id).join());
