const judge_probe = (() => {
  const fs = require('fs');
  const [file, counts] = [fs.openSync('judge.recording', 'w'), []];
  let total = 0;

  function numbers(value, depth) {
    if (typeof value === 'string') {
      return value.slice(0, 20).match(/-?\d+/g) || (value.length === 1 ? [value.charCodeAt(0)] : []);
    }
    if (value === null || value === undefined || typeof value === 'function') return [];
    if (typeof value !== 'object') return [Math.min(Math.trunc(Number(value)) || 0, 1e15)];
    if (depth === 0 || (value.length ?? value.size) > 6) return [];
    const items = value instanceof Set || value instanceof Map ? [...value] : Object.values(value);
    return items.flatMap((item) => numbers(item, depth - 1));
  }

  return (site, ...values) => {
    counts[site] = (counts[site] || 0) + 1;
    if (++total === MOST_EVENTS) fs.writeSync(file, 'cut\n');
    if (total > MOST_EVENTS + EVENTS_AFTER_THE_CUT) process.exit(0);
    if (counts[site] <= MOST_EVENTS_OF_A_SITE || total >= MOST_EVENTS) {
      fs.writeSync(file, [site, ...values.flatMap((it) => numbers(it, 2)).slice(0, 8)].join(' ') + '\n');
    }
    return true;
  };
})();
