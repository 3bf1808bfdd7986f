// Programs for judges read /dev/stdin, and often only if they find themselves on Linux.
const fs = require('fs');

Object.defineProperty(process, 'platform', { value: 'linux' });

const { readFileSync, createReadStream } = fs;
const isStandardInput = (path) => path === 0 || /^(\.?\/)?dev\/stdin$/.test(path);
const judge = { input: () => 0, stream: () => process.stdin };
fs.readFileSync = (path, ...rest) => readFileSync(isStandardInput(path) ? judge.input() : path, ...rest);
fs.createReadStream = (path, ...rest) => (isStandardInput(path) ? judge.stream() : createReadStream(path, ...rest));
require('module').syncBuiltinESMExports();

// A copy with probes calls this, as a module cannot require.
globalThis.judgeProbes = () => require('./judge_probe.cjs')();

module.exports = judge;
