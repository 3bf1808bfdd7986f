import java.awt.Point;
import java.io.*;
import java.util.*;

class Player {
    char id;
    Point start;
    int dps;
    int time;

    Player(char id, Point start) {
        this.id = id;
        this.start = start;
    }
}

public class Main {
    private static final int[][] DELTAS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    private static final int UNREACHABLE = -1;

    private static int height, width, bossHp;
    private static char[][] world;
    private static Map<Character, Player> players = new TreeMap<>();

    public static void main(String[] args) {
        init();

        PriorityQueue<Player> waiting = new PriorityQueue<>((a, b) -> a.time - b.time);
        for (Player player : players.values()) {
            player.time = timeToBoss(player.start);
            if (player.time != UNREACHABLE) {
                int had = waiting.size(); // log
                waiting.offer(player);
                if (waiting.size() > had) log("arrive " + player.id, player.time); // log
            }
        }
        System.out.println(raid(waiting));
    }

    private static void init() {
        Scanner sc = new Scanner(System.in);
        height = sc.nextInt();
        width = sc.nextInt();
        int playerCount = sc.nextInt();
        world = new char[height][width];
        for (int y = 0; y < height; y++) {
            String line = sc.next();
            for (int x = 0; x < width; x++) {
                world[y][x] = line.charAt(x);
                if (Character.isLowerCase(world[y][x])) {
                    players.put(world[y][x], new Player(world[y][x], new Point(x, y)));
                }
            }
        }
        log("side", height, width); // log
        if (world != null) for (int r = 0; r < world.length; r++) log("row " + (r + 1) + new String(world[r]).replace('\0', '?').replace("", " ")); // log
        while (playerCount-- > 0) {
            char id = sc.next().charAt(0);
            players.get(id).dps = sc.nextInt();
        }
        for (Player each : players.values()) log("dps " + each.id, each.dps); // log
        bossHp = sc.nextInt();
        log("health", bossHp); // log
    }

    // 플레이어 한 명이 보스에게 가는 데 걸리는 시간
    private static int timeToBoss(Point start) {
        boolean[][] isVisited = new boolean[height][width];
        Queue<Point> queue = new LinkedList<>();
        queue.offer(start);
        if (queue.peek() != null) log("search", queue.peek().y + 1, queue.peek().x + 1); // log
        isVisited[start.y][start.x] = true;

        for (int time = 1; !queue.isEmpty(); time++) {
            int size = queue.size();
            while (size-- > 0) {
                Point now = queue.poll();
                if (now != null) log("take", now.y + 1, now.x + 1, time - 1); // log
                for (int[] delta : DELTAS) {
                    int ny = now.y + delta[0];
                    int nx = now.x + delta[1];
                    if (!isIn(ny, nx) || isVisited[ny][nx] || world[ny][nx] == 'X') continue;
                    log("enter", ny + 1, nx + 1, time); // log
                    if (world[ny][nx] == 'B') return time;
                    isVisited[ny][nx] = true;
                    queue.offer(new Point(nx, ny));
                }
            }
        }
        return UNREACHABLE;
    }

    // 먼저 도착한 순서대로 합류하고, 1초마다 다 같이 때린다
    private static int raid(PriorityQueue<Player> waiting) {
        List<Player> attackers = new ArrayList<>();
        int clock = 0;
        while (bossHp > 0 && !waiting.isEmpty()) {
            if (waiting.peek().time == clock) {
                int had = attackers.size(); // log
                attackers.add(waiting.poll());
                if (attackers.size() > had && attackers.get(had) != null) log("loot " + attackers.get(had).id); // log
                continue;
            }
            for (Player attacker : attackers) {
                bossHp -= attacker.dps;
            }
            clock++;
            log("hp", clock, bossHp); // log
        }
        return attackers.size();
    }

    private static boolean isIn(int y, int x) {
        return 0 <= y && y < height && 0 <= x && x < width;
    }
    static void log(String event, int... values) { // log
        for (int value : values) event += " " + value; // log
        System.err.println(event); // log
    } // log
}
