import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        int x;
        int y;
        int move;

        public Node(int x, int y, int move) {
            this.x = x;
            this.y = y;
            this.move = move;
        }
    }

    static int N;
    static int[][] board;
    static boolean[][] visited;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};
    static int sharkX, sharkY;
    static int sharkSize = 2;
    static int eatCnt = 0;
    static int result = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        board = new int[N][N];

        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < N; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
                if (board[i][j] == 9) {
                    sharkX = i;
                    sharkY = j;
                    board[i][j] = 0;
                }
            }
        }
        if (board != null && board.length > 0) log("side", board.length, board[0].length); // log
        if (board != null) for (int r = 0; r < board.length; r++) log("row " + (r + 1), board[r]); // log

        while (true) {
            log("shark", sharkX + 1, sharkY + 1, sharkSize, result); // log
            List<Node> fishList = bfs();

            // 더 이상 먹을 물고기가 없으면 엄마 상어 호출
            if (fishList.size() == 0) {
                break;
            }

            // 거리 -> 위쪽 -> 왼쪽 순서로 선택
            Node target = fishList.get(0);
            for (int i = 1; i < fishList.size(); i++) {
                Node fish = fishList.get(i);
                if (fish.move < target.move) {
                    target = fish;
                } else if (fish.move == target.move) {
                    if (fish.x < target.x) {
                        target = fish;
                    } else if (fish.x == target.x && fish.y < target.y) {
                        target = fish;
                    }
                }
            }

            log("eat", target.x + 1, target.y + 1); // log
            result += target.move;
            sharkX = target.x;
            sharkY = target.y;
            board[target.x][target.y] = 0;
            eatCnt++;

            // 자기 크기만큼 먹으면 성장
            if (eatCnt == sharkSize) {
                sharkSize++;
                eatCnt = 0;
            }
            log("fed", sharkSize, result); // log
        }

        System.out.println(result);
    }

    public static List<Node> bfs() {
        List<Node> list = new ArrayList<>();
        Deque<Node> q = new ArrayDeque<>();
        visited = new boolean[N][N];
        q.add(new Node(sharkX, sharkY, 0));
        if (!q.isEmpty()) log("search", q.peekLast().x + 1, q.peekLast().y + 1, q.peekLast().move); // log
        visited[sharkX][sharkY] = true;

        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur != null) log("take", cur.x + 1, cur.y + 1, cur.move); // log

            for (int i = 0; i < 4; i++) {
                int nx = cur.x + dx[i];
                int ny = cur.y + dy[i];

                if (nx < 0 || nx >= N || ny < 0 || ny >= N) {
                    continue;
                }
                if (visited[nx][ny]) {
                    continue;
                }
                // 자기보다 큰 물고기는 지나갈 수 없다
                if (board[nx][ny] > sharkSize) {
                    continue;
                }

                visited[nx][ny] = true;
                log("enter", nx + 1, ny + 1); // log
                Node next = new Node(nx, ny, cur.move + 1);
                int queuedBefore = q.size(); // log
                q.add(next);
                if (q.size() > queuedBefore) log("queue", q.peekLast().x + 1, q.peekLast().y + 1, q.peekLast().move); // log
                if (board[nx][ny] > 0 && board[nx][ny] < sharkSize) {
                    list.add(next);
                }
            }
        }
        return list;
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
