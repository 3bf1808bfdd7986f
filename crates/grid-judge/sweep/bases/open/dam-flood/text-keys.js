const log = (...words) => require("fs").writeSync(2, words.join(" ") + "\n"); // log
const fs = require("fs");
const tokens = fs.readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let pos = 0;
const n = tokens[pos++];
const city = [];
for (let i = 0; i < n; i++) {
  city.push(tokens.slice(pos, pos + n));
  pos += n;
}
const startCol = tokens[pos] - 1;
const startRow = tokens[pos + 1] - 1;
const k = tokens[pos + 2];
log("side", n, n); // log
city.forEach((row, r) => log("row", r + 1, ...row)); // log
log("lake", startRow + 1, startCol + 1); // log
log("hours", k); // log

const dRow = [-1, 0, 1, 0];
const dCol = [0, 1, 0, -1];
const wet = new Set();
const queue = [{ row: startRow, col: startCol }];
log("search", queue[0].row + 1, queue[0].col + 1); // log
wet.add(startRow + "," + startCol);

for (let hour = 0; hour < k; hour++) {
  let left = queue.length;
  while (left > 0) {
    left--;
    const cur = queue.shift();
    if (cur) log("take", cur.row + 1, cur.col + 1, hour); // log
    for (let d = 0; d < 4; d++) {
      const row = cur.row + dRow[d];
      const col = cur.col + dCol[d];
      const isInside = row >= 0 && row < n && col >= 0 && col < n;
      if (!isInside || city[row][col] === 1) {
        continue;
      }
      if (!wet.has(row + "," + col)) {
        wet.add(row + "," + col);
        queue.push({ row: row, col: col });
        log("enter", row + 1, col + 1, hour + 1); // log
      }
    }
  }
}
for (const cell of queue) log("count", cell.row + 1, cell.col + 1); // log
console.log(queue.length === 0 ? "OH, MY GOD" : queue.length);
