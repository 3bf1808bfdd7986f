import java.util.*;

public class Dam {
    static int dams; // 댐의 수

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        boolean[][] blocked = new boolean[t][t];
        for (int r = 0; r < t; r++) {
            for (int c = 0; c < t; c++) blocked[r][c] = in.nextInt() == 1;
        }
        int x = in.nextInt() - 1, y = in.nextInt() - 1, k = in.nextInt();

        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {y, x, 0});
        blocked[y][x] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[2] == k) dams++;
            for (int[] step : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r >= t || c >= t || blocked[r][c]) continue;
                blocked[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println(dams > 0 ? "" + dams : "OH, MY GOD");
    }
}
