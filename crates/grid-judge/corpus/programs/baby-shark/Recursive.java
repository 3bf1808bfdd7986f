import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;

public class Main {
    static int n, sr, sc, size = 2;
    static int map[][];
    static int dr[] = { -1, 0, 1, 0 };
    static int dc[] = { 0, 1, 0, -1 };

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        map = new int[n][n];
        for (int i = 0; i < n; i++) {
            String[] s = br.readLine().split(" ");
            for (int j = 0; j < n; j++) {
                map[i][j] = Integer.parseInt(s[j]);
                if (map[i][j] == 9) {
                    sr = i;
                    sc = j;
                    map[i][j] = 0;
                }
            }
        }
        System.out.println(play(0));
    }

    static int play(int eaten) {
        if (eaten == size) {
            size++;
            eaten = 0;
        }
        int[][] d = new int[n][n];
        int minD = 9999, minR = 99, minC = 99;
        LinkedList<int[]> q = new LinkedList<int[]>();
        q.add(new int[] { sr, sc });
        d[sr][sc] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int i = 0; i < 4; i++) {
                int r = p[0] + dr[i], c = p[1] + dc[i];
                if (!isIn(r, c) || d[r][c] != 0 || map[r][c] > size)
                    continue;
                d[r][c] = d[p[0]][p[1]] + 1;
                q.add(new int[] { r, c });
                if (map[r][c] == 0 || map[r][c] == size)
                    continue;
                if (d[r][c] < minD) {
                    minD = d[r][c];
                    minR = r;
                    minC = c;
                } else if (d[r][c] == minD) {
                    if (r < minR) {
                        minR = r;
                        minC = c;
                    } else if (c < minC) {
                        minR = r;
                        minC = c;
                    }
                }
            }
        }
        if (minD == 9999)
            return 0;
        sr = minR;
        sc = minC;
        map[sr][sc] = 0;
        return minD - 1 + play(eaten + 1);
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n;
    }
}
