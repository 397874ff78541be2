package judge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * The standard input and output of one run of a program. The judge rewrites the program's {@code
 * System.exit}, and its descriptors and paths for these streams, to use this class.
 */
public final class Streams extends ByteArrayOutputStream {
    private static final int MOST_BYTES = 64 << 20;

    private static Streams current;

    private final byte[] input;
    private RandomAccessFile inputFile;
    private RandomAccessFile outputFile;
    private boolean hasEnded;
    private boolean isTooLarge;
    private Exit exit;

    /** Unwinds a program that has ended. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        final int status;

        Exit(int status) {
            this.status = status;
        }
    }

    private Streams(byte[] input) {
        this.input = input;
    }

    static Streams open(byte[] input) {
        current = new Streams(input);
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(current, false, StandardCharsets.UTF_8));
        return current;
    }

    public static void exit(int status) {
        current.hasEnded = true;
        if (current.exit == null) current.exit = new Exit(status);
        throw current.exit;
    }

    public static FileDescriptor in() {
        try {
            if (current.inputFile == null) current.inputFile = fileWith("input", current.input);
            return current.inputFile.getFD();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static FileDescriptor out() {
        try {
            if (current.outputFile == null) current.outputFile = fileWith("output", new byte[0]);
            return current.outputFile.getFD();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static String inPath() {
        in();
        return "input";
    }

    public static String outPath() {
        out();
        return "output";
    }

    private static RandomAccessFile fileWith(String name, byte[] bytes) throws IOException {
        RandomAccessFile file = new RandomAccessFile(name, "rw");
        file.setLength(0);
        file.write(bytes);
        file.seek(0);
        return file;
    }

    /** Null unless the program called exit. */
    Exit ending() {
        return exit;
    }

    boolean isTooLarge() {
        return isTooLarge;
    }

    /** All that the program printed. */
    byte[] finish() throws IOException {
        hasEnded = true;
        if (inputFile != null) inputFile.close();
        if (outputFile == null) return toByteArray();
        outputFile.close();
        try (RandomAccessFile file = new RandomAccessFile("output", "r")) {
            byte[] more = new byte[(int) file.length()];
            file.readFully(more);
            super.write(more, 0, more.length);
        }
        return toByteArray();
    }

    @Override
    public void write(int octet) {
        write(new byte[] {(byte) octet}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (hasEnded) return;
        isTooLarge = size() + length > MOST_BYTES;
        if (isTooLarge) exit(0);
        super.write(bytes, offset, length);
    }
}
