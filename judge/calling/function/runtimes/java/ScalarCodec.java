package judge;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Numbers, booleans, characters and strings, primitive or boxed. */
final class ScalarCodec extends Codec {
    private enum Kind {
        VOID("nothing", void.class, Void.class),
        BOOL("a boolean", boolean.class, Boolean.class),
        INT("an int", int.class, Integer.class),
        UNSIGNED("an int", int.class, Integer.class),
        LONG("a long", long.class, Long.class),
        DOUBLE("a double", double.class, Double.class),
        CHAR("a char", char.class, Character.class),
        STRING("a String", String.class, String.class);

        final String due;
        final Class<?> primitive;
        final Class<?> boxed;

        Kind(String due, Class<?> primitive, Class<?> boxed) {
            this.due = due;
            this.primitive = primitive;
            this.boxed = boxed;
        }
    }

    private final Kind kind;
    private final int distance;
    /** Whether an unsigned number is declared as a long, and not as the bits of an int. */
    private final boolean isWide;

    private ScalarCodec(Kind kind, int distance, boolean isWide) {
        this.kind = kind;
        this.distance = distance;
        this.isWide = isWide;
    }

    static Codec of(String type, Class<?> declared, Role role) {
        Kind kind = kindOf(type);
        if (declared == kind.primitive) return new ScalarCodec(kind, 0, false);
        if (kind == Kind.UNSIGNED && (declared == long.class || declared == Long.class)) {
            return new ScalarCodec(kind, 1, true);
        }
        if (role == Role.PARAMETER && widens(kind.primitive, declared)
                || role == Role.RESULT && widens(declared, kind.primitive)) {
            return new ScalarCodec(kind, 1, false);
        }
        boolean fits = kind == Kind.VOID || declared.isAssignableFrom(kind.boxed);
        return fits ? new ScalarCodec(kind, declared == kind.boxed ? 2 : 3, false) : null;
    }

    static String spelling(String type) {
        return kindOf(type).primitive.getSimpleName();
    }

    private static Kind kindOf(String type) {
        return Kind.valueOf(type.toUpperCase(Locale.ROOT));
    }

    private static boolean widens(Class<?> from, Class<?> to) {
        if (to == long.class) return from == int.class;
        return to == double.class
                && (from == int.class || from == long.class || from == float.class);
    }

    @Override
    int distance() {
        return distance;
    }

    @Override
    boolean isImmutable() {
        return true;
    }

    @Override
    Object read(ByteBuffer in) {
        if (isWide) return Integer.toUnsignedLong(in.getInt());
        return switch (kind) {
            case VOID -> null;
            case BOOL -> Boolean.valueOf(in.get() != 0);
            case INT, UNSIGNED -> Integer.valueOf(in.getInt());
            case LONG -> Long.valueOf(in.getLong());
            case DOUBLE -> Double.valueOf(in.getDouble());
            case CHAR -> Character.valueOf((char) in.getInt());
            case STRING -> readString(in);
        };
    }

    boolean isString() {
        return kind == Kind.STRING;
    }

    private static String readString(ByteBuffer in) {
        byte[] text = new byte[in.getInt()];
        in.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }

    @Override
    void write(ByteBuffer out, Object value) throws NoAnswer {
        if (kind == Kind.VOID) return;
        boolean isWhole = value instanceof Integer || value instanceof Long;
        if (kind == Kind.BOOL && value instanceof Boolean flag) {
            out.put((byte) (flag ? 1 : 0));
        } else if ((kind == Kind.INT || kind == Kind.UNSIGNED) && value instanceof Integer number) {
            out.putInt(number);
        } else if (kind == Kind.UNSIGNED && value instanceof Long number) {
            if (number >>> 32 != 0) {
                throw new NoAnswer(number.toString(), ", which does not fit in 32 unsigned bits");
            }
            out.putInt(number.intValue());
        } else if (kind == Kind.LONG && isWhole) {
            out.putLong(((Number) value).longValue());
        } else if (kind == Kind.DOUBLE && value instanceof Number number) {
            out.putDouble(number.doubleValue());
        } else if (kind == Kind.CHAR && value instanceof Character letter) {
            if (Character.isSurrogate(letter)) throw new NoAnswer("half of a surrogate pair", "");
            out.putInt(letter);
        } else if (kind == Kind.STRING && value instanceof String text) {
            writeString(out, text);
        } else {
            throw NoAnswer.mismatch(value, kind.due);
        }
    }

    private static void writeString(ByteBuffer out, String text) throws NoAnswer {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        // The encoder would silently put a question mark in its place.
        if (!new String(bytes, StandardCharsets.UTF_8).equals(text)) {
            throw new NoAnswer("a String with half of a surrogate pair", "");
        }
        out.putInt(bytes.length).put(bytes);
    }
}
