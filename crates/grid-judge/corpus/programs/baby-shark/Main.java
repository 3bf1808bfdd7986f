import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int r, c, dist;
        Node(int r, int c, int dist) { this.r = r; this.c = c; this.dist = dist; }
        public int compareTo(Node o) {
            if (dist != o.dist) return dist - o.dist;
            if (r != o.r) return r - o.r;
            return c - o.c;
        }
    }
    static int n, size = 2;
    static int[][] map;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    static Node find(Node shark) {
        boolean[][] visited = new boolean[n][n];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(shark.r, shark.c, 0));
        visited[shark.r][shark.c] = true;
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < size) return cur;
            for (int d = 0; d < 4; d++) {
                int nr = cur.r + dr[d], nc = cur.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                if (visited[nr][nc] || map[nr][nc] > size) continue;
                visited[nr][nc] = true;
                pq.add(new Node(nr, nc, cur.dist + 1));
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        map = new int[n][n];
        Node shark = null;
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < n; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 9) {
                    shark = new Node(i, j, 0);
                    map[i][j] = 0;
                }
            }
        }
        int time = 0, eaten = 0;
        while (true) {
            shark = find(shark);
            if (shark == null) break;
            map[shark.r][shark.c] = 0;
            time += shark.dist;
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(time);
    }
}
