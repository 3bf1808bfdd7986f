const fs = require("fs");
const [n, ...rest] = fs.readFileSync("/dev/stdin").toString().trim().split("\n");
const sea = rest.map((s) => s.trim().split(" ").map((v) => +v));

class Queue {
  constructor() { this.items = {}; this.head = 0; this.tail = 0; }
  push(v) { this.items[this.tail++] = v; }
  pop() { return this.items[this.head++]; }
  get empty() { return this.head === this.tail; }
}

function solution(x, y, size, ate) {
  const q = new Queue();
  const seen = new Set();
  const found = [];
  q.push([x, y, 0]);
  sea[x][y] = 0;
  while (!q.empty) {
    const [a, b, d] = q.pop();
    if (a < 0 || b < 0 || a >= n || b >= n || sea[a][b] > size) continue;
    const key = `${a}${b}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (sea[a][b] > 0 && sea[a][b] < size) found.push({ a, b, d });
    q.push([a - 1, b, d + 1]);
    q.push([a, b - 1, d + 1]);
    q.push([a, b + 1, d + 1]);
    q.push([a + 1, b, d + 1]);
  }
  if (!found.length) return 0;
  found.sort((p, r) => p.d > r.d || p.a > r.a || p.b > r.b);
  const f = found[0];
  return f.d + (ate + 1 === size ? solution(f.a, f.b, size + 1, 0) : solution(f.a, f.b, size, ate + 1));
}
const sx = sea.findIndex((r) => r.indexOf(9) !== -1);
console.log(solution(sx, sea[sx].indexOf(9), 2, 0));
