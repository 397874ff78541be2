package judge;

import java.nio.ByteBuffer;

/** The code that an encoder returns, as worker/README.md describes. It may be null. */
final class RoundTrip {
    static final int TWO_OBJECTS = 0;
    static final int DECODE_ONLY = 2;

    private RoundTrip() {}

    static void writeCode(ByteBuffer out, Codec codec, Object code)
            throws NoAnswer, ReflectiveOperationException {
        out.putInt(code == null ? 0 : 1);
        if (code instanceof String text) {
            writeChars(out, text);
        } else if (code != null) {
            codec.write(out, code);
        }
    }

    static Object readCode(ByteBuffer in, Codec codec) throws ReflectiveOperationException {
        if (in.getInt() == 0) return null;
        return codec instanceof ScalarCodec scalar && scalar.isString()
                ? readChars(in)
                : codec.read(in);
    }

    /** A code need not be valid Unicode, so each char beyond ASCII takes three bytes. */
    private static void writeChars(ByteBuffer out, String text) {
        int start = out.putInt(0).position();
        for (char each : text.toCharArray()) {
            if (each < 0x80) {
                out.put((byte) each);
            } else {
                out.put((byte) (0xE0 | each >> 12));
                out.put((byte) (0x80 | each >> 6 & 0x3F)).put((byte) (0x80 | each & 0x3F));
            }
        }
        out.putInt(start - Integer.BYTES, out.position() - start);
    }

    private static String readChars(ByteBuffer in) {
        int end = in.getInt() + in.position();
        StringBuilder text = new StringBuilder();
        while (in.position() < end) {
            int first = in.get();
            int each = first >= 0 ? first : first << 12 | (in.get() & 0x3F) << 6 | in.get() & 0x3F;
            text.append((char) each);
        }
        return text.toString();
    }
}
