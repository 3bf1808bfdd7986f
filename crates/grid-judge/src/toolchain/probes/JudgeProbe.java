
/**
 * What the probes of a watched Java program call. `record/recording.rs` tells of the two files.
 * It is appended to the program, whose classes may have any name, so the library's are spelt out.
 */
final class JudgeProbe {
    private static final int MOST_PROBES = 20000, MOST_ITEMS = 8, MOST_CHARACTERS = 200;

    private static final int[] orders = readOrders();
    private static final int mostTurns = orders[0], cutAt = orders[1], tailLength = orders[2];
    private static final int switchedProbe = orders[3], switchedTurn = orders[4];

    private static final int[] turns = new int[MOST_PROBES];
    private static final java.lang.StringBuilder lines = new java.lang.StringBuilder();
    private static int calls;
    private static boolean hasEnded;

    static <T> T note(int probe, T value) { if (isWanted(probe)) write(probe, value); return value; }
    static boolean note(int probe, boolean value) { if (isWanted(probe)) write(probe, value); return value; }
    static byte note(int probe, byte value) { if (isWanted(probe)) write(probe, value); return value; }
    static char note(int probe, char value) { if (isWanted(probe)) write(probe, value); return value; }
    static short note(int probe, short value) { if (isWanted(probe)) write(probe, value); return value; }
    static int note(int probe, int value) { if (isWanted(probe)) write(probe, value); return value; }
    static long note(int probe, long value) { if (isWanted(probe)) write(probe, value); return value; }
    static float note(int probe, float value) { if (isWanted(probe)) write(probe, value); return value; }
    static double note(int probe, double value) { if (isWanted(probe)) write(probe, value); return value; }

    static boolean test(int probe, boolean outcome) {
        boolean isSwitched = probe == switchedProbe && turns[probe] == switchedTurn;
        return note(probe, outcome != isSwitched);
    }

    /** Saves the lines so far. It passes on an exit code, so that it can stand inside System.exit. */
    static int end(int code) {
        hasEnded = true;
        lines.append("end ").append(calls).append('\n');
        try (java.io.FileOutputStream file = new java.io.FileOutputStream("judge.recording", true)) {
            file.write(lines.toString().getBytes());
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
        lines.setLength(0);
        return code;
    }

    private static int[] readOrders() {
        try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader("judge.orders"))) {
            java.lang.String[] words = file.readLine().split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = java.lang.Integer.parseInt(words[i]);
            return numbers;
        } catch (java.io.IOException error) {
            throw new java.lang.Error(error);
        }
    }

    private static boolean isWanted(int probe) {
        if (++calls == cutAt) lines.append("cut\n");
        if (calls > cutAt + tailLength) throw new java.lang.Error("cut");
        return ++turns[probe] <= mostTurns || calls >= cutAt;
    }

    private static void write(int probe, java.lang.Object value) {
        lines.append(probe).append(' ');
        json(value, 2);
        lines.append('\n');
        // Another thread is still at work after main, and nothing will tell when that is done.
        if (hasEnded) end(0);
    }

    private static void json(java.lang.Object value, int depth) {
        if (value == null || value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            lines.append(value);
        } else if (value instanceof java.lang.String || value instanceof java.lang.Character) {
            text(value.toString());
        } else if (value instanceof java.util.Collection && value.getClass().getClassLoader() == null) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            list(items.size() <= MOST_ITEMS ? items.toArray() : null, items.size(), depth);
        } else if (value.getClass().isArray()) {
            list(value, java.lang.reflect.Array.getLength(value), depth);
        } else {
            fields(value, depth);
        }
    }

    private static void text(java.lang.String text) {
        if (text.length() > MOST_CHARACTERS) {
            lines.append("{}");
            return;
        }
        lines.append('"');
        for (char c : text.toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            if (isPlain) lines.append(c);
            else lines.append('\\').append('u').append(java.lang.Integer.toHexString(0x10000 + c).substring(1));
        }
        lines.append('"');
    }

    private static void list(java.lang.Object array, int length, int depth) {
        if (depth == 0 || length > MOST_ITEMS) {
            lines.append("{\"length\":").append(length).append('}');
            return;
        }
        lines.append('[');
        for (int i = 0; i < length; i++) {
            if (i > 0) lines.append(',');
            json(java.lang.reflect.Array.get(array, i), depth - 1);
        }
        lines.append(']');
    }

    private static void fields(java.lang.Object value, int depth) {
        java.lang.Class<?> type = value.getClass();
        boolean isOpen = type.getClassLoader() != null || type.getName().equals("java.awt.Point");
        java.util.List<java.lang.Object> values = new java.util.ArrayList<>();
        for (java.lang.reflect.Field field : isOpen ? type.getDeclaredFields() : new java.lang.reflect.Field[0]) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                values.add(field.get(value));
            } catch (java.lang.IllegalAccessException | java.lang.RuntimeException closed) {
                break;
            }
        }
        lines.append("{\"fields\":");
        list(values.toArray(), values.size(), depth);
        lines.append('}');
    }
}
