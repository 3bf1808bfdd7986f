import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int n, sr, sc;
    static int big = 2;
    static int[][] arr;
    static int[][] dir = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static int[][] spread() {
        int[][] step = new int[n][n];
        Queue<int[]> que = new LinkedList<>();
        que.offer(new int[] {sr, sc});
        if (!que.isEmpty()) log("search", que.peek()[0] + 1, que.peek()[1] + 1); // log
        step[sr][sc] = 1;
        while (que.size() > 0) {
            int[] p = que.poll();
            log("take", p[0] + 1, p[1] + 1, step[p[0]][p[1]] - 1); // log
            for (int[] d : dir) {
                int nr = p[0] + d[0];
                int nc = p[1] + d[1];
                if (0 <= nr && nr < n && 0 <= nc && nc < n) {
                    if (step[nr][nc] == 0 && arr[nr][nc] <= big) {
                        step[nr][nc] = step[p[0]][p[1]] + 1;
                        que.offer(new int[] {nr, nc});
                        log("enter", nr + 1, nc + 1, step[nr][nc] - 1); // log
                    }
                }
            }
        }
        return step;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int v = in.nextInt();
                if (v == 9) {
                    sr = i;
                    sc = j;
                } else {
                    arr[i][j] = v;
                }
            }
        }
        log("side", n, n); // log
        for (int r = 0; r < n; r++) log("row " + (r + 1), arr[r]); // log
        int ans = 0;
        int count = 0;
        boolean found = true;
        while (found) {
            log("shark", sr + 1, sc + 1, big, ans); // log
            int[][] step = spread();
            int best = Integer.MAX_VALUE;
            found = false;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (step[i][j] == 0 || arr[i][j] == 0)
                        continue;
                    if (arr[i][j] < big && step[i][j] < best) {
                        best = step[i][j];
                        sr = i;
                        sc = j;
                        found = true;
                    }
                }
            }
            if (found) {
                log("eat", sr + 1, sc + 1); // log
                ans += best - 1;
                arr[sr][sc] = 0;
                count++;
                if (count == big) {
                    count = 0;
                    big++;
                }
                log("fed", big, ans); // log
            }
        }
        System.out.println(ans);
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
