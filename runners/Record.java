/** Records a Java program, after whose imports it is put. README.md gives the format. */
final class Baem {
    private static final java.util.Map<Integer, String> LAST = new java.util.HashMap<>();
    private static final StringBuilder LINES = new StringBuilder();
    private static int eventsLeft = 12000, bytesLeft = 600000;

    private Baem() {}

    private static void putItems(StringBuilder out, Object list, int depth, int lists) {
        int length = java.lang.reflect.Array.getLength(list), start = out.length(), i = 0;
        out.append('[');
        for (; i < length && i < (lists > 0 ? 14 : 64) && out.length() - start < 1400; i++)
            put(out.append(i > 0 ? ", " : ""), java.lang.reflect.Array.get(list, i), depth + 1,
                lists + 1);
        out.append(i < length ? ", ...]" : "]");
    }

    private static void putFields(StringBuilder out, Object value, int depth, int lists) {
        String comma = "";
        out.append('{');
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers()))
                continue;
            out.append(comma).append(field.getName()).append(": ");
            comma = ", ";
            try {
                field.setAccessible(true);
                put(out, field.get(value), depth + 1, lists);
            } catch (IllegalAccessException | RuntimeException refused) {
                out.append('?');
            }
        }
        out.append('}');
    }

    private static void putEntries(StringBuilder out, java.util.Map<?, ?> map, int depth) {
        String comma = "";
        out.append('{');
        for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
            put(out.append(comma), entry.getKey(), depth + 1, 1);
            put(out.append(": "), entry.getValue(), depth + 1, 1);
            comma = ", ";
        }
        out.append('}');
    }

    private static void putText(StringBuilder out, String text, char quote) {
        out.append(quote);
        for (char c : text.toCharArray())
            out.append(c < ' ' || c == quote || c == '\\' ? "\\" + Integer.toOctalString(c) : c);
        out.append(quote);
    }

    private static void put(StringBuilder out, Object value, int depth, int lists) {
        if (value == null || value instanceof Number || value instanceof Boolean)
            out.append(value);
        else if (value instanceof Character)
            putText(out, value.toString(), '\'');
        else if (value instanceof String && ((String)value).length() < 30)
            putText(out, (String)value, '"');
        else if (value instanceof Enum)
            out.append(((Enum<?>)value).name());
        else if (depth > 3)
            out.append('?');
        else if (value.getClass().isArray())
            putItems(out, value, depth, lists);
        else if (value.getClass().getClassLoader() == Baem.class.getClassLoader() ||
                 value.getClass().getName().equals("java.awt.Point"))
            putFields(out, value, depth, lists);
        else if (value instanceof java.util.Collection)
            putItems(out, ((java.util.Collection<?>)value).toArray(), depth, lists);
        else if (value instanceof java.util.Map && ((java.util.Map<?, ?>)value).size() <= 64)
            putEntries(out, (java.util.Map<?, ?>)value, depth);
        else
            out.append('?');
    }

    private static void log(char kind, int node, Object value) {
        put(LINES.append('\036').append(kind).append(node).append(' '), value, 0, 0);
        bytesLeft -= LINES.append('\n').length();
        boolean isOver = --eventsLeft < 0 || bytesLeft < 0;
        byte[] bytes = (isOver ? "\036!\n" : LINES.toString())
                           .getBytes(java.nio.charset.StandardCharsets.UTF_8);
        LINES.setLength(0);
        System.err.write(bytes, 0, bytes.length);
        if (isOver) System.exit(1);
    }

    static void see(int number, Object value) {
        StringBuilder out = new StringBuilder();
        put(out, value, 0, 0);
        String text = out.toString();
        if (!text.equals(LAST.put(number, text)))
            LINES.append("\036=").append(number).append(' ').append(text).append('\n');
    }

    static void step(int node) {
        log('s', node, 0);
    }

    static boolean test(int node, boolean value) {
        log('t', node, value ? 1 : 0);
        return value;
    }

    static <T> T operand(int node, T value) {
        log('o', node, value);
        return value;
    }

    // A primitive must not come back boxed, or == would compare the boxes.
    static int operand(int node, int value) {
        return Baem.<Integer>operand(node, Integer.valueOf(value));
    }

    static long operand(int node, long value) {
        return Baem.<Long>operand(node, Long.valueOf(value));
    }

    static double operand(int node, double value) {
        return Baem.<Double>operand(node, Double.valueOf(value));
    }

    static char operand(int node, char value) {
        return Baem.<Character>operand(node, Character.valueOf(value));
    }

    static boolean operand(int node, boolean value) {
        return Baem.<Boolean>operand(node, Boolean.valueOf(value));
    }
}
