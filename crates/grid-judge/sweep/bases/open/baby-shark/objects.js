const log = (...words) => require("fs").writeSync(2, words.join(" ") + "\n"); // log
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = Number(input[0]);
const map = input.slice(1).map((line) => line.trim().split(" ").map(Number));
const moves = [[-1, 0], [0, -1], [0, 1], [1, 0]];
const shark = { x: 0, y: 0, size: 2, eaten: 0 };

for (let i = 0; i < N; i++) {
  for (let j = 0; j < N; j++) {
    if (map[i][j] === 9) {
      shark.x = i;
      shark.y = j;
      map[i][j] = 0;
    }
  }
}
log("side", N, N); // log
map.forEach((row, r) => log("row", r + 1, ...row)); // log

function findFish() {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const queue = [[shark.x, shark.y, 0]];
  log("search", queue[0][0] + 1, queue[0][1] + 1); // log
  const fishes = [];
  visited[shark.x][shark.y] = true;
  while (queue.length) {
    const [x, y, dist] = queue.shift();
    log("take", x + 1, y + 1, dist); // log
    if (fishes.length > 0 && dist >= fishes[0].dist) {
      break;
    }
    for (const [dx, dy] of moves) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || nx >= N || ny < 0 || ny >= N) {
        continue;
      }
      if (visited[nx][ny] || map[nx][ny] > shark.size) {
        continue;
      }
      visited[nx][ny] = true;
      queue.push([nx, ny, dist + 1]);
      log("enter", nx + 1, ny + 1); // log
      for (const e of queue.slice(-1)) log("queue", e[0] + 1, e[1] + 1, e[2]); // log
      if (map[nx][ny] > 0 && map[nx][ny] < shark.size) {
        fishes.push({ x: nx, y: ny, dist: dist + 1 });
      }
    }
  }
  fishes.sort((a, b) => a.x - b.x || a.y - b.y);
  return fishes[0];
}

let answer = 0;
while (true) {
  log("shark", shark.x + 1, shark.y + 1, shark.size, answer); // log
  const fish = findFish();
  if (!fish) {
    break;
  }
  log("eat", fish.x + 1, fish.y + 1); // log
  answer += fish.dist;
  shark.x = fish.x;
  shark.y = fish.y;
  map[fish.x][fish.y] = 0;
  shark.eaten++;
  if (shark.eaten === shark.size) {
    shark.size++;
    shark.eaten = 0;
  }
  log("fed", shark.size, answer); // log
}
console.log(answer);
