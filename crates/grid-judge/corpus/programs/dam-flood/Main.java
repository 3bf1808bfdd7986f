import java.io.*;
import java.util.*;

public class Main {
    static class Cell {
        int row, col, hour;
        Cell(int row, int col, int hour) { this.row = row; this.col = col; this.hour = hour; }
        public boolean equals(Object o) { return ((Cell) o).row == row && ((Cell) o).col == col; }
        public int hashCode() { return row * 1000 + col; }
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int t = sc.nextInt();
        String[][] town = new String[t][t];
        for (int i = 0; i < t; i++)
            for (int j = 0; j < t; j++) town[i][j] = sc.next();
        int x = sc.nextInt(), y = sc.nextInt(), k = sc.nextInt();
        Queue<Cell> queue = new LinkedList<>();
        queue.offer(new Cell(y - 1, x - 1, 0));
        Set<Cell> wet = new HashSet<>(queue);
        int[][] moves = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        int count = 0;
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            if (now.hour == k) {
                count++;
                continue;
            }
            for (int[] move : moves) {
                Cell next = new Cell(now.row + move[0], now.col + move[1], now.hour + 1);
                if (next.row < 0 || next.col < 0 || next.row >= t || next.col >= t) continue;
                if (town[next.row][next.col].equals("1")) continue;
                if (wet.add(next)) queue.offer(next);
            }
        }
        if (count == 0) bw.write("OH, MY GOD");
        else bw.write(String.valueOf(count));
        bw.flush();
    }
}
