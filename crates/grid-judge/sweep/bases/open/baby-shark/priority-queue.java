import java.io.*;
import java.util.*;

public class Main {
    static class Fish implements Comparable<Fish> {
        int x, y, dist;

        Fish(int x, int y, int dist) {
            this.x = x;
            this.y = y;
            this.dist = dist;
        }

        public int compareTo(Fish o) {
            if (dist != o.dist)
                return dist - o.dist;
            if (y != o.y)
                return y - o.y;
            return x - o.x;
        }
    }

    static int N;
    static int[][] map;
    static int[] dx = {0, -1, 1, 0};
    static int[] dy = {-1, 0, 0, 1};

    static Fish find(Fish from, int size) {
        PriorityQueue<Fish> pq = new PriorityQueue<>();
        boolean[][] visit = new boolean[N][N];
        pq.add(new Fish(from.x, from.y, 0));
        if (!pq.isEmpty()) log("search", pq.peek().y + 1, pq.peek().x + 1); // log
        visit[from.y][from.x] = true;
        while (!pq.isEmpty()) {
            Fish now = pq.poll();
            log("take", now.y + 1, now.x + 1, now.dist); // log
            if (map[now.y][now.x] != 0 && map[now.y][now.x] < size)
                return now;
            for (int d = 0; d < 4; d++) {
                int nx = now.x + dx[d];
                int ny = now.y + dy[d];
                if (nx < 0 || ny < 0 || nx >= N || ny >= N)
                    continue;
                if (visit[ny][nx] || map[ny][nx] > size)
                    continue;
                visit[ny][nx] = true;
                Set<Fish> before = new HashSet<>(pq); // log
                pq.add(new Fish(nx, ny, now.dist + 1));
                log("enter", ny + 1, nx + 1); // log
                for (Fish f : pq) if (!before.contains(f)) log("queue", f.y + 1, f.x + 1, f.dist); // log
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        Fish shark = null;
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 9) {
                    shark = new Fish(j, i, 0);
                    map[i][j] = 0;
                }
            }
        }
        log("side", N, N); // log
        for (int r = 0; r < N; r++) log("row " + (r + 1), map[r]); // log
        int size = 2;
        int eat = 0;
        int time = 0;
        while (true) {
            if (shark != null) log("shark", shark.y + 1, shark.x + 1, size, time); // log
            Fish next = find(shark, size);
            if (next == null)
                break;
            log("eat", next.y + 1, next.x + 1); // log
            map[next.y][next.x] = 0;
            time += next.dist;
            eat++;
            if (eat == size) {
                size++;
                eat = 0;
            }
            shark = next;
            log("fed", size, time); // log
        }
        System.out.println(time);
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
