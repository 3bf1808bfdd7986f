import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int M = Integer.parseInt(st.nextToken());
        int N = Integer.parseInt(st.nextToken());
        int P = Integer.parseInt(st.nextToken());
        char[][] map = new char[M][];
        boolean[][] visited = new boolean[M][N];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < M; r++) {
            map[r] = br.readLine().toCharArray();
            for (int c = 0; c < N; c++) {
                if (map[r][c] == 'B') {
                    queue.add(new int[] {r, c});
                    visited[r][c] = true;
                }
            }
        }
        Map<Character, Integer> dps = new HashMap<>();
        for (int i = 0; i < P; i++) {
            String[] parts = br.readLine().split(" ");
            dps.put(parts[0].charAt(0), Integer.parseInt(parts[1]));
        }
        int hp = Integer.parseInt(br.readLine().trim());
        log("side", M, N); // log
        for (int r = 0; r < M; r++) if (map[r] != null) log("row " + (r + 1) + new String(map[r]).replace("", " ")); // log
        for (char id : dps.keySet()) log("dps " + id, dps.get(id)); // log
        log("health", hp); // log
        if (!queue.isEmpty()) log("search", queue.peek()[0] + 1, queue.peek()[1] + 1); // log
        int second = 0; // log

        int players = 0;
        int damage = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int s = 0; s < size; s++) {
                int[] cur = queue.poll();
                if (cur != null) log("take", cur[0] + 1, cur[1] + 1, second); // log
                char here = map[cur[0]][cur[1]];
                if (dps.containsKey(here)) {
                    log("arrive " + here, second); // log
                    damage += dps.get(here);
                    players++;
                    log("loot " + here); // log
                }
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (nr < 0 || nr > M - 1 || nc < 0 || nc > N - 1)
                        continue;
                    if (!visited[nr][nc] && map[nr][nc] != 'X') {
                        visited[nr][nc] = true;
                        queue.add(new int[] {nr, nc});
                        log("enter", nr + 1, nc + 1); // log
                    }
                }
            }
            hp -= damage;
            log("hp", ++second, hp); // log
            if (hp <= 0)
                break;
        }
        System.out.println(players);
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
