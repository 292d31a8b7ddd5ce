// Loads the user's file with the classes that LeetCode declares for it, and calls its function.
const fs = require("fs");
const vm = require("vm");

const path = process.argv[2];
const values = (fs.readFileSync(0, "utf8").match(/-?\d+/g) || []).map(Number);
const side = Math.round(Math.sqrt(values.length));
const grid = Array.from({ length: side }, (_, row) => values.slice(row * side, (row + 1) * side));

globalThis.Queue = class {
  constructor(items = []) { this.items = [...items]; this.first = 0; }
  enqueue(item) { this.items.push(item); return this; }
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.items[this.first++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.items[this.first]; }
  size() { return this.items.length - this.first; }
  isEmpty() { return this.size() === 0; }
};
globalThis.require = require("module").createRequire(require("path").resolve(path));
globalThis.module = { exports: {} };
globalThis.exports = globalThis.module.exports;
try {
  globalThis._ = globalThis.require("lodash");
} catch {
  // The site has lodash. Here it can be used only if it is installed.
}

const find = () => vm.runInThisContext('typeof @function@ === "function" ? @function@ : null');
try {
  vm.runInThisContext(fs.readFileSync(path, "utf8"), { filename: path });
} catch (error) {
  // A main of the file's own finds no input left and fails, which does not count.
  if (!find()) throw error;
}
fs.writeFileSync(process.env.KNIGHT_RESULT, JSON.stringify(find()(@arguments@)) + "\n");
process.exit(0);
