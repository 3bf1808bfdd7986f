import java.util.*;

public class Main {
    static int T, K;
    static int[][] town;
    static int[][] best;

    static void flow(int row, int col, int hour) {
        if (row < 0 || col < 0 || row >= T || col >= T)
            return;
        if (town[row][col] == 1 || hour > K)
            return;
        if (best[row][col] <= hour)
            return;
        best[row][col] = hour;
        if (!begun) log("search", row + 1, col + 1); // log
        begun = true; // log
        log("take", row + 1, col + 1, best[row][col]); // log
        flow(row - 1, col, hour + 1);
        flow(row, col + 1, hour + 1);
        flow(row + 1, col, hour + 1);
        flow(row, col - 1, hour + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        T = sc.nextInt();
        town = new int[T][T];
        best = new int[T][T];
        for (int i = 0; i < T; i++) {
            for (int j = 0; j < T; j++) {
                town[i][j] = sc.nextInt();
                best[i][j] = Integer.MAX_VALUE;
            }
        }
        int x = sc.nextInt() - 1;
        int y = sc.nextInt() - 1;
        K = sc.nextInt();
        log("side", T, T); // log
        for (int r = 0; r < T; r++) log("row " + (r + 1), town[r]); // log
        log("lake", y + 1, x + 1); // log
        log("hours", K); // log
        flow(y, x, 0);
        int answer = 0;
        for (int i = 0; i < T; i++) {
            for (int j = 0; j < T; j++) {
                if (best[i][j] == K) {
                    answer++;
                    log("count", i + 1, j + 1); // log
                }
            }
        }
        if (answer > 0)
            System.out.println(answer);
        else
            System.out.println("OH, MY GOD");
    }
    static boolean begun; // log
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
