const log = (...words) => require("fs").writeSync(2, words.join(" ") + "\n"); // log
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [rows, cols, count] = lines[0].split(" ").map(Number);
const cells = lines.slice(1, rows + 1).map((line) => line.trim()).join("");
const players = [];
for (let i = 0; i < count; i++) {
  const [id, dps] = lines[rows + 1 + i].split(" ");
  players.push({ id, dps: Number(dps), at: cells.indexOf(id) });
}
let hp = Number(lines[rows + count + 1]);
const place = (at) => [Math.floor(at / cols) + 1, (at % cols) + 1]; // log
log("side", rows, cols); // log
for (let r = 0; r < rows; r++) log("row", r + 1, ...cells.slice(r * cols, (r + 1) * cols)); // log
for (const p of players) log("dps", p.id, p.dps); // log
for (const p of players) log("player", p.id, ...place(p.at)); // log
log("health", hp); // log

const time = new Array(rows * cols).fill(-1);
const queue = [cells.indexOf("B")];
log("search", ...place(queue[0])); // log
time[queue[0]] = 0;

const go = (from, to) => {
  if (cells[to] !== "X" && time[to] === -1) {
    time[to] = time[from] + 1;
    queue.push(to);
    log("enter", ...place(to), time[to]); // log
  }
};

let head = 0;
while (head < queue.length) {
  const now = queue[head];
  head += 1;
  log("take", ...place(now), time[now]); // log
  const row = Math.floor(now / cols);
  const col = now % cols;
  if (row > 0)
    go(now, now - cols);
  if (row < rows - 1)
    go(now, now + cols);
  if (col > 0)
    go(now, now - 1);
  if (col < cols - 1)
    go(now, now + 1);
}

const coming = players.filter((p) => time[p.at] >= 0);
coming.sort((a, b) => time[a.at] - time[b.at]);
for (const p of coming) log("arrive", p.id, time[p.at]); // log
let answer = 1;
log("loot", coming[0]?.id); // log
let sum = coming[0].dps;
for (let i = 1; i < coming.length; i++) {
  const gap = time[coming[i].at] - time[coming[i - 1].at];
  hp -= gap * sum;
  log("hp", time[coming[i].at], hp); // log
  if (hp > 0) {
    answer++;
    log("loot", coming[i].id); // log
  }
  sum += coming[i].dps;
}
console.log(answer);
