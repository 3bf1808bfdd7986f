import java.io.*;
import java.util.*;

public class Main {

    static class Spot {
        final int row, col, move;

        Spot(int row, int col, int move) {
            this.row = row;
            this.col = col;
            this.move = move;
        }

        String name() {
            return row + "" + col;
        }

        List<Spot> around() {
            return Arrays.asList(
                    new Spot(row - 1, col, move + 1),
                    new Spot(row, col - 1, move + 1),
                    new Spot(row, col + 1, move + 1),
                    new Spot(row + 1, col, move + 1));
        }
    }

    static int[][] space;

    static Optional<Spot> nearest(Spot start, int size) {
        Set<String> history = new HashSet<>();
        Deque<Spot> deque = new ArrayDeque<>();
        List<Spot> foods = new ArrayList<>();
        history.add(start.name());
        deque.add(start);
        while (!deque.isEmpty()) {
            for (Spot s : deque.poll().around()) {
                if (s.row < 0 || s.col < 0 || s.row >= space.length || s.col >= space.length) {
                    continue;
                }
                int fish = space[s.row][s.col];
                if (fish > size || !history.add(s.name())) {
                    continue;
                }
                if (fish > 0 && fish < size) {
                    foods.add(s);
                } else {
                    deque.add(s);
                }
            }
        }
        return foods.stream().min(Comparator.<Spot>comparingInt(s -> s.move)
                .thenComparingInt(s -> s.row)
                .thenComparingInt(s -> s.col));
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        space = new int[n][];
        Spot shark = null;
        for (int i = 0; i < n; i++) {
            space[i] = Arrays.stream(reader.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
            for (int j = 0; j < n; j++) {
                if (space[i][j] == 9) shark = new Spot(i, j, 0);
            }
        }
        int size = 2;
        int remain = 2; // 성장까지 남은 마리 수
        while (true) {
            space[shark.row][shark.col] = 0;
            Optional<Spot> next = nearest(shark, size);
            if (!next.isPresent()) break;
            shark = next.get();
            remain--;
            if (remain == 0) remain = ++size;
        }
        System.out.println(shark.move);
    }
}
