const log = (...words) => require("fs").writeSync(2, words.join(" ") + "\n"); // log
const input = require('fs').readFileSync(0).toString().trim().split('\n');

const dy = [0, 0, -1, 1];
const dx = [-1, 1, 0, 0];

function solution(size, town, sy, sx, limit) {
    const time = Array.from({ length: size }, () => Array(size).fill(-1));
    const queue = [[sy, sx]];
    log("search", queue[0][0] + 1, queue[0][1] + 1); // log
    let head = 0;
    time[sy][sx] = 0;

    while (head < queue.length) {
        const [y, x] = queue[head];
        head += 1;
        log("take", y + 1, x + 1, ...[time[y]?.[x]].filter(Number.isInteger)); // log
        for (let i = 0; i < 4; i++) {
            const ny = y + dy[i];
            const nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= size || nx >= size) continue;
            if (town[ny][nx] === 0 && time[ny][nx] === -1) {
                time[ny][nx] = time[y][x] + 1;
                log("enter", ny + 1, nx + 1, ...[time[ny]?.[nx]].filter(Number.isInteger)); // log
                queue.push([ny, nx]);
            }
        }
    }

    let answer = 0;
    time.forEach((line, y) => {
        line.forEach((value, x) => {
            const before = answer; // log
            if (value === limit) answer += 1;
            if (answer > before) log("count", y + 1, x + 1); // log
        });
    });
    return answer > 0 ? answer : 'OH, MY GOD';
}

const toNumbers = (line) => line.trim().split(/\s+/).map((v) => +v);
const T = Number(input[0]);
const board = input.slice(1, T + 1).map(toNumbers);
log("side", T, T); // log
board.forEach((row, r) => log("row", r + 1, ...row)); // log
const [lakeX, lakeY] = toNumbers(input[T + 1]).map((v) => v - 1);
const K = Number(input[T + 2]);
log("lake", lakeY + 1, lakeX + 1); // log
log("hours", K); // log
console.log(solution(T, board, lakeY, lakeX, K));
