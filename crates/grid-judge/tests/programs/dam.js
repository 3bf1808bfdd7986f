const text = require('fs').readFileSync('/dev/stdin', 'utf8');

function solve(text) {
  const [t, ...town] = text.trim().split(/\s+/).map(Number); // 마을
  const [x, y, k] = town.splice(t * t);
  const queue = [[y - 1, x - 1, 0]];
  town[(y - 1) * t + x - 1] = 1;
  for (const [r, c, hour] of queue) {
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (nc < 0 || nc >= t || town[nr * t + nc] !== 0) continue;
      town[nr * t + nc] = 1;
      queue.push([nr, nc, hour + 1]);
    }
  }
  console.log(queue.filter((cell) => cell[2] === k).length || 'OH, MY GOD');
}

solve(text);
