import java.util.*;
import java.awt.Point;

public class Main {
    static int n;
    static int arr[][];
    static Point me;
    static int weight = 2, eaten = 0, result = 0;

    static boolean hasFood() {
        for (int[] row : arr)
            for (int v : row)
                if (v >= 1 && v < weight)
                    return true;
        return false;
    }

    static void move() {
        HashSet<Point> seen = new HashSet<Point>();
        List<Point> now = new ArrayList<Point>();
        now.add(me);
        seen.add(me);
        for (int step = 1; !now.isEmpty(); step++) {
            List<Point> next = new ArrayList<Point>();
            for (Point p : now) {
                Point[] four = { new Point(p.x - 1, p.y), new Point(p.x + 1, p.y), new Point(p.x, p.y - 1), new Point(p.x, p.y + 1) };
                for (Point f : four) {
                    if (f.x < 0 || f.y < 0 || f.x > n - 1 || f.y > n - 1) continue;
                    if (arr[f.x][f.y] <= weight && seen.add(f)) next.add(f);
                }
            }
            next.sort((a, b) -> a.x != b.x ? a.x - b.x : a.y - b.y);
            for (Point f : next) {
                if (arr[f.x][f.y] != 0 && arr[f.x][f.y] < weight) {
                    arr[f.x][f.y] = 0;
                    me = f;
                    result += step;
                    eaten++;
                    return;
                }
            }
            now = next;
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        arr = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            int v = s.nextInt();
            if (v == 9) me = new Point(i / n, i % n);
            else arr[i / n][i % n] = v;
        }
        while (hasFood()) {
            move();
            if (eaten == weight) {
                weight++;
                eaten = 0;
            }
        }
        System.out.println(result);
    }
}
