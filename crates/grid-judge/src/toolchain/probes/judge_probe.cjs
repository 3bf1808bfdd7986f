// What the probes of a watched JavaScript program call. `record/recording.rs` tells of the two files.
const fs = require('fs');

const MOST_ITEMS = 8;
const MOST_CHARACTERS = 200;

/** The value in JSON's terms. */
function plain(value, depth) {
  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number' || typeof value === 'bigint') return Number.isFinite(Number(value)) ? Number(value) : {};
  if (typeof value === 'string') return value.length <= MOST_CHARACTERS ? value : {};
  if (typeof value !== 'object') return {};
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set;
  const length = isList ? value.length ?? value.size : Object.keys(value).length;
  if (depth === 0 || length > MOST_ITEMS) return isList ? { length } : {};
  const items = Array.from(isList ? value : Object.values(value), (item) => plain(item, depth - 1));
  return isList ? items : { fields: items };
}

// A warm server keeps this module, so each run begins with a call.
let save = () => {};
process.on('exit', () => save());

module.exports = function start() {
  const orders = fs.readFileSync('judge.orders', 'utf8').split(' ').map(Number);
  const [mostTurns, cutAt, tailLength, switchedProbe, switchedTurn] = orders;
  const turns = [];
  let lines = [];
  let calls = 0;

  save = () => {
    if (lines.length > 0) fs.appendFileSync('judge.recording', `${lines.join('\n')}\nend ${calls}\n`);
    lines = [];
  };

  function write(line) {
    // The program cannot tell when it is done, so the lines are saved whenever it pauses.
    if (lines.push(line) === 1) queueMicrotask(save);
  }

  function judgeNote(probe, value) {
    turns[probe] = (turns[probe] ?? 0) + 1;
    calls += 1;
    if (calls === cutAt) write('cut');
    if (calls > cutAt + tailLength) throw new Error('cut');
    if (turns[probe] <= mostTurns || calls >= cutAt) write(`${probe} ${JSON.stringify(plain(value, 2))}`);
    return value;
  }

  function judgeTest(probe, value) {
    const isSwitched = probe === switchedProbe && (turns[probe] ?? 0) === switchedTurn;
    const outcome = isSwitched ? !value : value;
    judgeNote(probe, Boolean(outcome));
    return outcome;
  }

  return { judgeNote, judgeTest };
};
