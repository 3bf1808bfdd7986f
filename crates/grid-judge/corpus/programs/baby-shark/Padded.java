import java.util.*;

public class Main {
    static int N;
    static int[][] map = new int[27][27];
    static boolean[][] visit = new boolean[27][27];
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    static class Pos implements Comparable<Pos> {
        int x, y, d;
        Pos(int x, int y, int d) { this.x = x; this.y = y; this.d = d; }
        @Override
        public int compareTo(Pos o) {
            if (d != o.d) return d - o.d;
            if (x != o.x) return x - o.x;
            return y - o.y;
        }
    }

    static void init() {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                visit[i][j] = false;
            }
        }
    }

    static void printMap() {
        for (int i = 1; i <= N; i++) System.out.println(Arrays.toString(map[i]));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        PriorityQueue<Pos> pq = new PriorityQueue<>();
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                map[i][j] = sc.nextInt();
                if (map[i][j] == 9) {
                    map[i][j] = 0;
                    visit[i][j] = true;
                    pq.add(new Pos(i, j, 0));
                }
            }
        }
        int size = 2, eat = 0, ans = 0;
        while (!pq.isEmpty()) {
            Pos p = pq.poll();
            if (map[p.x][p.y] != 0 && map[p.x][p.y] < size) {
                map[p.x][p.y] = 0;
                ans = p.d;
                eat++;
                if (eat == size) { size++; eat = 0; }
                pq.clear();
                init();
                visit[p.x][p.y] = true;
                // printMap();
            }
            for (int k = 0; k < 4; k++) {
                int nx = p.x + dx[k], ny = p.y + dy[k];
                if (nx < 1 || ny < 1 || nx > N || ny > N) continue;
                if (visit[nx][ny] || map[nx][ny] > size) continue;
                visit[nx][ny] = true;
                pq.add(new Pos(nx, ny, p.d + 1));
            }
        }
        System.out.println(ans);
    }
}
