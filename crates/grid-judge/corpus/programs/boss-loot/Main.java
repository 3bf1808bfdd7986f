import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int m = Integer.parseInt(st.nextToken());
        int n = Integer.parseInt(st.nextToken());
        int p = Integer.parseInt(st.nextToken());
        char[][] map = new char[m][];
        int[][] dist = new int[m][n];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int i = 0; i < m; i++) {
            String line = br.readLine();
            map[i] = line.toCharArray();
            if (line.contains("B")) queue.add(new int[] {i, line.indexOf('B')});
        }
        Map<Character, Integer> dps = new HashMap<>(), arrival = new HashMap<>();
        for (int i = 0; i < p; i++) {
            String[] words = br.readLine().split(" ");
            dps.put(words[0].charAt(0), Integer.parseInt(words[1]));
        }
        int hp = Integer.parseInt(br.readLine().trim());
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || r >= m || c < 0 || c >= n) continue;
                if (map[r][c] == 'X' || map[r][c] == 'B' || dist[r][c] > 0) continue;
                dist[r][c] = dist[cur[0]][cur[1]] + 1;
                if (map[r][c] != '.') arrival.put(map[r][c], dist[r][c]);
                queue.add(new int[] {r, c});
            }
        }
        int count = 0;
        for (char me : arrival.keySet()) {
            long dealt = 0;
            for (char other : arrival.keySet()) {
                long lead = arrival.get(me) - arrival.get(other);
                if (lead > 0) dealt += lead * dps.get(other);
            }
            if (dealt < hp) count++;
        }
        System.out.println(count);
    }
}
