import java.util.ArrayList;
import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int[][] space;
    static int n, sr, sc, total;
    static int weight = 2;
    static int hungry = 2;

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt();
        space = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int value = scan.nextInt();
                if (value == 9) {
                    sr = r;
                    sc = c;
                } else {
                    space[r][c] = value;
                }
            }
        }
        log("side", n, n); // log
        for (int r = 0; r < space.length; r++) log("row " + (r + 1), space[r]); // log

        boolean alive = true;
        while (alive) {
            log("shark", sr + 1, sc + 1, weight, total); // log
            alive = hunt();
        }
        System.out.println(total);
    }

    private static boolean hunt() {
        boolean[][] v = new boolean[n][n];
        LinkedList<int[]> que = new LinkedList<>();
        ArrayList<int[]> feeds = new ArrayList<>();
        que.offer(new int[] {sr, sc});
        if (!que.isEmpty()) log("search", que.peek()[0] + 1, que.peek()[1] + 1); // log
        v[sr][sc] = true;
        int depth = 0;

        // 같은 거리의 칸을 한 번에 본다
        while (!que.isEmpty() && feeds.isEmpty()) {
            int len = que.size();
            for (int s = 0; s < len; s++) {
                int[] cur = que.poll();
                if (cur != null) log("take", cur[0] + 1, cur[1] + 1, depth); // log
                for (int[] delta : deltas) {
                    int nr = cur[0] + delta[0];
                    int nc = cur[1] + delta[1];
                    if (isIn(nr, nc) && !v[nr][nc] && space[nr][nc] <= weight) {
                        v[nr][nc] = true;
                        log("enter", nr + 1, nc + 1, depth + 1); // log
                        que.offer(new int[] {nr, nc});
                        if (space[nr][nc] != 0 && space[nr][nc] < weight) {
                            feeds.add(new int[] {nr, nc});
                        }
                    }
                }
            }
            depth++;
        }
        if (feeds.isEmpty()) {
            return false;
        }

        feeds.sort((a, b) -> a[0] == b[0] ? a[1] - b[1] : a[0] - b[0]);
        int[] pick = feeds.get(0);
        log("eat", pick[0] + 1, pick[1] + 1); // log
        sr = pick[0];
        sc = pick[1];
        space[sr][sc] = 0;
        total += depth;
        hungry--;
        if (hungry == 0) {
            weight++;
            hungry = weight;
        }
        log("fed", weight, total); // log
        return true;
    }

    private static boolean isIn(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n;
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
