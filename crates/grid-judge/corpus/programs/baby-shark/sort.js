const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const n = Number(lines[0]);
const map = lines.slice(1).map((line) => line.trim().split(' ').map(Number));
const moves = [[1, 0], [0, 1], [-1, 0], [0, -1]];
let row = map.findIndex((cells) => cells.includes(9));
let col = map[row].indexOf(9);
map[row][col] = 0;
let size = 2, eaten = 0, time = 0;

function search() {
  const key = (r, c) => `${r},${c}`;
  const visited = new Set([key(row, col)]);
  const queue = [[0, row, col]];
  const fish = [];
  while (queue.length > 0) {
    const [d, r, c] = queue.shift();
    if (map[r][c] > 0 && map[r][c] < size) fish.push([d, r, c]);
    for (const [dr, dc] of moves) {
      const nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (visited.has(key(nr, nc)) || map[nr][nc] > size) continue;
      visited.add(key(nr, nc));
      queue.push([d + 1, nr, nc]);
    }
  }
  fish.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  return fish[0];
}

while (true) {
  const target = search();
  if (!target) break;
  time += target[0];
  row = target[1];
  col = target[2];
  map[row][col] = 0;
  eaten++;
  if (eaten === size) {
    size++;
    eaten = 0;
  }
}
console.log(time);
