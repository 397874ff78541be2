package judge;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The forms "secret" and "counted" of worker/README.md, around the codec of the plain value. The
 * public methods are what a given function's body may use, as types/given_function.hpp describes.
 */
public final class Secret extends Codec {
    private static int[][] table = {};
    private static long calls;

    private final Codec plain;

    Secret(Codec plain) {
        this.plain = plain;
    }

    public static int secret_length() {
        return table.length == 0 ? 0 : table[0].length;
    }

    public static int compare(int left, int right) {
        return Integer.compare(left, right);
    }

    public static List<Integer> secret_sizes() {
        return new ArrayList<>(List.of(table.length, secret_length()));
    }

    private static boolean has(int row, int column) {
        return row >= 0 && row < table.length && column >= 0 && column < table[row].length;
    }

    public static int ask_or(int row, int column, int otherwise) {
        calls++;
        return has(row, column) ? table[row][column] : otherwise;
    }

    public static int ask(int row, int column, String complaint) {
        if (has(row, column)) return ask_or(row, column, 0);
        String placed = complaint.replace("{0}", "" + row).replace("{1}", "" + column);
        throw new IndexOutOfBoundsException(placed.replace("{2}", "" + secret_length()));
    }

    @Override
    int distance() {
        return plain.distance();
    }

    @Override
    Object read(ByteBuffer in) throws ReflectiveOperationException {
        table = new int[in.getInt()][];
        for (int row = 0; row < table.length; row++) table[row] = SequenceCodec.readInts(in);
        calls = 0;
        return plain.read(in);
    }

    @Override
    void write(ByteBuffer out, Object value) throws NoAnswer, ReflectiveOperationException {
        plain.write(out, value);
        out.putLong(calls);
    }

    /** An object of a given class. It has no bytes. */
    static Codec objectOf(Class<?> given) {
        return new Codec() {
            @Override
            Object read(ByteBuffer in) throws ReflectiveOperationException {
                return given.getConstructor().newInstance();
            }

            @Override
            void write(ByteBuffer out, Object value) {}
        };
    }
}
