package judge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** The recorder's end of the tape in recording/README.md. */
final class Tape {
    static final char TOKEN_END = 0x1e;
    static final int OUTER_ITEMS = 20;
    static final int INNER_ITEMS = 24;
    static final int ALL_ITEMS = 28;
    static final int OBJECTS = 32;

    private static final int COUNT = 0;
    private static final int LENGTH = 4;
    private static final int SKIP = 8;
    private static final int END = 12;
    private static final int MOST = 16;
    private static final int STEPS = 64;

    private final ByteBuffer memory;

    Tape() {
        String path = System.getProperty("judge.descriptors") + "/6";
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            memory = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        memory.order(ByteOrder.LITTLE_ENDIAN);
    }

    int get(int field) {
        return memory.getInt(field);
    }

    /** Returns whether the step is to be written. */
    boolean countStep() {
        int count = get(COUNT) + 1;
        memory.putInt(COUNT, count);
        return count > get(SKIP) && count <= get(END);
    }

    boolean hasCountedEnough() {
        return get(COUNT) >= get(MOST);
    }

    void write(String step) {
        byte[] bytes = step.getBytes(StandardCharsets.UTF_8);
        int start = STEPS + get(LENGTH);
        if (bytes.length > memory.capacity() - start) {
            memory.putInt(END, 0);
            return;
        }
        memory.put(start, bytes).putInt(LENGTH, get(LENGTH) + bytes.length);
    }
}
