import java.util.Scanner;

public class Main {
	static int n, best = 0;
	static int[][] a;
	static int[] dx = { -1, 0, 0, 1 };
	static int[] dy = { 0, -1, 1, 0 };

	static void fill(int[][] d, int x, int y, int v, int size) {
		d[x][y] = v;
		for (int i = 0; i < 4; i++) {
			int p = x + dx[i], q = y + dy[i];
			if (p >= 0 && q >= 0 && p < n && q < n && a[p][q] <= size && (d[p][q] == 0 || d[p][q] > v + 1))
				fill(d, p, q, v + 1, size);
		}
	}

	static void play(int x, int y, int size, int ate, int time) {
		best = Math.max(best, time);
		int[][] d = new int[n][n];
		fill(d, x, y, 1, size);
		int min = 9999;
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
			if (d[i][j] > 0 && a[i][j] > 0 && a[i][j] < size) min = Math.min(min, d[i][j]);
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
			if (d[i][j] == min && a[i][j] > 0 && a[i][j] < size) {
				int tmp = a[i][j];
				a[i][j] = 0;
				if (ate + 1 == size) play(i, j, size + 1, 0, time + min - 1);
				else play(i, j, size, ate + 1, time + min - 1);
				a[i][j] = tmp; // 복구
			}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		a = new int[n][n];
		int x = 0, y = 0;
		for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
			a[i][j] = sc.nextInt();
			if (a[i][j] == 9) { x = i; y = j; a[i][j] = 0; }
		}
		play(x, y, 2, 0, 0);
		System.out.println(best);
	}
}
