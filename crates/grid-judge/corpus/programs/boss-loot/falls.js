const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [m, n, p] = input[0].split(' ').map(Number);
const map = input.slice(1, m + 1).join('');
const dps = Object.fromEntries(input.slice(m + 1, m + 1 + p).map((line) => line.split(' ')));
let hp = Number(input[m + 1 + p]);

const dist = new Array(m * n).fill(-1);
const queue = [map.indexOf('B')];
dist[queue[0]] = 0;
for (let head = 0; head < queue.length; head++) {
  const at = queue[head];
  const around = [at - n, at + n];
  if (at % n > 0) around.push(at - 1);
  if (at % n < n - 1) around.push(at + 1);
  for (const next of around) {
    if (next < 0 || next >= m * n || map[next] === 'X' || dist[next] >= 0) continue;
    dist[next] = dist[at] + 1;
    queue.push(next);
  }
}

const players = Object.keys(dps)
  .map((id) => ({ time: dist[map.indexOf(id)], power: Number(dps[id]) }))
  .filter((player) => player.time >= 0);
players.sort((a, b) => a.time - b.time);
let falls = Infinity, team = 0;
for (const { time, power } of players) {
  if (time >= falls) break;
  team += power;
  hp += time * power;
  falls = Math.ceil(hp / team);
}
console.log(players.filter((player) => player.time < falls).length);
