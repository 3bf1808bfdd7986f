package grid_judge;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * What the probes of a watched Java program call. `record/recording.rs` tells of the two files.
 * A server loads it once for all its runs, so that it is soon compiled to machine code.
 */
public final class JudgeProbe {
    private static final int MOST_PROBES = 20000, MOST_ITEMS = 8, MOST_CHARACTERS = 200;

    private static final int[] turns = new int[MOST_PROBES];
    private static final StringBuilder lines = new StringBuilder();
    private static final Map<Class<?>, List<Field>> fieldsByClass = new HashMap<>();

    private static int mostTurns, cutAt, tailLength, switchedProbe, switchedTurn;
    private static int calls;
    private static boolean hasEnded;

    /** Which of the server's runs all of the above is about. */
    private static int run = -1;

    public static <T> T note(int probe, T value) { if (isWanted(probe)) write(probe, value); return value; }
    public static boolean note(int probe, boolean value) { if (isWanted(probe)) write(probe, value); return value; }
    public static byte note(int probe, byte value) { if (isWanted(probe)) write(probe, value); return value; }
    public static char note(int probe, char value) { if (isWanted(probe)) write(probe, value); return value; }
    public static short note(int probe, short value) { if (isWanted(probe)) write(probe, value); return value; }
    public static int note(int probe, int value) { if (isWanted(probe)) write(probe, value); return value; }
    public static long note(int probe, long value) { if (isWanted(probe)) write(probe, value); return value; }
    public static float note(int probe, float value) { if (isWanted(probe)) write(probe, value); return value; }
    public static double note(int probe, double value) { if (isWanted(probe)) write(probe, value); return value; }

    public static boolean test(int probe, boolean outcome) {
        beginIfNew();
        boolean isSwitched = probe == switchedProbe && turns[probe] == switchedTurn;
        return note(probe, outcome != isSwitched);
    }

    /** Saves the lines so far. It passes on an exit code, so that it can stand inside System.exit. */
    public static int end(int code) {
        beginIfNew();
        hasEnded = true;
        lines.append("end ").append(calls).append('\n');
        try (FileOutputStream file = new FileOutputStream("judge.recording", true)) {
            file.write(lines.toString().getBytes());
        } catch (IOException error) {
            throw new Error(error);
        }
        lines.setLength(0);
        return code;
    }

    private static void beginIfNew() {
        if (run == Warm.runs) return;
        run = Warm.runs;
        Arrays.fill(turns, 0);
        lines.setLength(0);
        fieldsByClass.clear();
        calls = 0;
        hasEnded = false;
        try (Scanner orders = new Scanner(new File("judge.orders"))) {
            mostTurns = orders.nextInt();
            cutAt = orders.nextInt();
            tailLength = orders.nextInt();
            switchedProbe = orders.nextInt();
            switchedTurn = orders.nextInt();
        } catch (IOException error) {
            throw new Error(error);
        }
    }

    private static boolean isWanted(int probe) {
        beginIfNew();
        if (++calls == cutAt) lines.append("cut\n");
        if (calls > cutAt + tailLength) throw new Error("cut");
        return ++turns[probe] <= mostTurns || calls >= cutAt;
    }

    private static void write(int probe, Object value) {
        lines.append(probe).append(' ');
        json(value, 2);
        lines.append('\n');
        // Another thread is still at work after main, and nothing will tell when that is done.
        if (hasEnded) end(0);
    }

    private static void json(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            lines.append(value);
        } else if (value instanceof String || value instanceof Character) {
            text(value.toString());
        } else if (value instanceof Collection && value.getClass().getClassLoader() == null) {
            Collection<?> items = (Collection<?>) value;
            list(items.size() <= MOST_ITEMS ? items.toArray() : null, items.size(), depth);
        } else if (value.getClass().isArray()) {
            list(value, Array.getLength(value), depth);
        } else {
            fields(value, depth);
        }
    }

    private static void text(String text) {
        if (text.length() > MOST_CHARACTERS) {
            lines.append("{}");
            return;
        }
        lines.append('"');
        for (char c : text.toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            if (isPlain) lines.append(c);
            else lines.append('\\').append('u').append(Integer.toHexString(0x10000 + c).substring(1));
        }
        lines.append('"');
    }

    private static void list(Object array, int length, int depth) {
        if (depth == 0 || length > MOST_ITEMS) {
            lines.append("{\"length\":").append(length).append('}');
            return;
        }
        lines.append('[');
        for (int i = 0; i < length; i++) {
            if (i > 0) lines.append(',');
            json(Array.get(array, i), depth - 1);
        }
        lines.append(']');
    }

    private static void fields(Object value, int depth) {
        List<Object> values = new ArrayList<>();
        try {
            for (Field field : fieldsByClass.computeIfAbsent(value.getClass(), JudgeProbe::openFields)) {
                values.add(field.get(value));
            }
        } catch (IllegalAccessException error) {
            throw new Error(error);
        }
        lines.append("{\"fields\":");
        list(values.toArray(), values.size(), depth);
        lines.append('}');
    }

    private static List<Field> openFields(Class<?> type) {
        boolean isOpen = type.getClassLoader() != null || type.getName().equals("java.awt.Point");
        List<Field> fields = new ArrayList<>();
        for (Field field : isOpen ? type.getDeclaredFields() : new Field[0]) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                fields.add(field);
            } catch (RuntimeException closed) {
                break;
            }
        }
        return fields;
    }
}
