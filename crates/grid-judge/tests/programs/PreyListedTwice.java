import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), size = 2, eaten = 0;
        int[][] sea = new int[n][n];
        int[] shark = null;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                sea[r][c] = in.nextInt();
                if (sea[r][c] == 9) shark = new int[] {0, r, c};
            }
        }
        while (true) {
            sea[shark[1]][shark[2]] = 0;
            boolean[][] seen = new boolean[n][n];
            seen[shark[1]][shark[2]] = true;
            List<int[]> prey = new ArrayList<>();
            ArrayDeque<int[]> queue = new ArrayDeque<>();
            queue.add(shark);
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                    int r = at[1] + step[0], c = at[2] + step[1];
                    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > size) continue;
                    if (sea[r][c] > 0 && sea[r][c] < size) {
                        prey.add(new int[] {at[0] + 1, r, c});
                    } else {
                        seen[r][c] = true;
                        queue.add(new int[] {at[0] + 1, r, c});
                    }
                }
            }
            if (prey.isEmpty()) break;
            prey.sort((a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] != b[1] ? a[1] - b[1] : a[2] < b[2] ? -1 : 1);
            shark = prey.get(0);
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(shark[0]);
    }
}
