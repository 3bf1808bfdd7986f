// Runs the program that each line of standard input names, from the file `in` to the file `out`.
const fs = require('fs');
const vm = require('vm');
const { Readable, Writable } = require('stream');
const judge = require('./as_on_linux.cjs');

const GLOBALS = new Set(Object.keys(globalThis));
const EXIT = Symbol('exit');
const turn = () => new Promise(setImmediate);

let outcome;
const fail = () => (outcome ??= 'crashed');
process.on('uncaughtException', fail);

// A program calls this in every loop, as it cannot be stopped from outside.
let [ticks, deadline] = [0, 0];
function judgeTick() {
  if (++ticks % 4096 === 0 && process.cpuUsage().user > deadline) {
    outcome ??= 'slow';
    throw EXIT;
  }
}

let last = {};
function compiled(path, names) {
  if (last.path !== path) last = { path, program: vm.compileFunction(fs.readFileSync(path, 'utf8'), names) };
  return last.program;
}

async function run(path, milliseconds) {
  [outcome, deadline] = [undefined, process.cpuUsage().user + 1000 * milliseconds];
  const file = fs.openSync('out', 'a');
  const write = (text) => outcome || fs.writeSync(file, text);
  const stdout = new Writable({ write: (chunk, _, done) => (write(chunk), done()) });
  const stderr = new Writable({ write: (_, __, done) => done() });
  const stdin = Object.assign(Readable.from([fs.readFileSync('in')], { objectMode: false }), { fd: 0 });
  const exit = (code = names.process.exitCode) => {
    outcome ??= code ? 'crashed' : 'ended';
    throw EXIT;
  };
  Object.assign(judge, { input: () => 'in', stream: () => stdin });

  const names = {
    judgeTick,
    require,
    module: {},
    process: { stdin, stdout, stderr, exit, platform: 'linux', env: {}, argv: [] },
    console: new console.Console(stdout, stderr),
  };
  try {
    compiled(path, Object.keys(names))(...Object.values(names));
  } catch {
    fail();
  }
  do await turn();
  while (!outcome && stdin.readableFlowing && !stdin.readableEnded);
  await turn();

  outcome ??= names.process.exitCode ? 'crashed' : 'ended';
  fs.closeSync(file);
  for (const name of Object.keys(globalThis)) if (!GLOBALS.has(name)) delete globalThis[name];
  return outcome;
}

console.log('ready');
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (request) => run(...request.split(' ')).then(console.log));
