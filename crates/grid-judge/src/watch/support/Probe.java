
final class JudgeProbe {
    private static final int[] counts = new int[10000];
    private static int total;
    private static java.io.FileOutputStream file;

    static boolean note(int site, Object... values) {
        try {
            if (file == null) file = new java.io.FileOutputStream("judge.recording");
            if (++total == MOST_EVENTS) file.write("cut\n".getBytes());
            if (total > MOST_EVENTS + EVENTS_AFTER_THE_CUT) throw new Error();
            if (++counts[site] > MOST_EVENTS_OF_A_SITE && total < MOST_EVENTS) return true;
            StringBuilder line = new StringBuilder().append(site);
            for (int i = 0; values != null && i < values.length && i < 8; i++) numbers(values[i], 2, line);
            file.write(line.append('\n').toString().getBytes());
            return true;
        } catch (java.io.IOException | IllegalAccessException error) {
            throw new Error(error);
        }
    }

    private static void numbers(Object value, int depth, StringBuilder line) throws IllegalAccessException {
        if (value instanceof Number) line.append(' ').append(((Number) value).longValue());
        else if (value instanceof Boolean) line.append((Boolean) value ? " 1" : " 0");
        else if (value instanceof Character) line.append(' ').append((int) (Character) value);
        else if (value instanceof String) {
            if (((String) value).length() <= 20) line.append(' ').append(((String) value).replaceAll("[^-0-9]", " "));
        } else if (value == null || depth == 0) return;
        else if (value instanceof java.util.Collection) {
            if (((java.util.Collection<?>) value).size() <= 6) numbers(((java.util.Collection<?>) value).toArray(), depth, line);
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int i = 0; i < length && length <= 6; i++) numbers(java.lang.reflect.Array.get(value, i), depth - 1, line);
        } else if (value.getClass().getClassLoader() != null || value.getClass().getName().equals("java.awt.Point")) {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                numbers(field.get(value), depth - 1, line);
            }
        }
    }
}
