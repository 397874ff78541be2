package judge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** The worker's end of the shared memory in worker/README.md. */
final class Exchange {
    static final int RETURNED = 0;
    static final int RUNTIME_ERROR = 1;
    static final int OUT_OF_MEMORY = 2;
    static final int NO_ANSWER = 3;
    static final int TOO_LARGE = 4;
    static final int INTEGER_OVERFLOW = 8;

    private static final int COUNT = 0;
    private static final int RELOAD = 4;
    private static final int REPLIES = 8;
    private static final int STOP = 12;
    private static final int PROGRESS = 16;
    private static final int DONE = 20;
    private static final int NARROWED = 24;
    private static final int LOADING = 28;
    private static final int BUDGET = 36;
    private static final int CALL = 40;
    private static final int SAMPLE = 64;
    private static final int INPUTS = 512;
    private static final int REPLY_HEAD_BYTES = 9;
    private static final int LONGEST_MESSAGE = 4000;
    private static final int MOST_ANSWER_BYTES = 256 << 20;
    /** Kept free at the end of the exchange, so that a fault can always be reported. */
    private static final int FAULT_ROOM = 32 << 10;

    /** Positioned at the next value to read. */
    final ByteBuffer in;
    /** Positioned where the next value of the open reply goes. */
    final ByteBuffer out;

    private int replyStart;

    Exchange() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(descriptor(3), "rw")) {
            in = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
        }
        in.order(ByteOrder.LITTLE_ENDIAN);
        out = in.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Java can name no descriptor above 2, but it can open the same file again by this path. */
    static String descriptor(int number) {
        return System.getProperty("judge.descriptors") + "/" + number;
    }

    /** Returns the number of calls. */
    int takeBatch() {
        progress(1);
        in.position(INPUTS);
        openReply(in.getInt(REPLIES));
        return in.getInt(COUNT);
    }

    boolean wantsReload() {
        return in.getInt(RELOAD) != 0;
    }

    boolean wantsSteps() {
        return in.getInt(BUDGET) != 0;
    }

    boolean wantsStop() {
        VarHandle.acquireFence();
        return in.getInt(STOP) != 0;
    }

    int progress() {
        return in.getInt(PROGRESS);
    }

    /** Where samples are asked for and given. */
    IntBuffer sampleSlot() {
        ByteBuffer slot = in.slice(SAMPLE, INPUTS - SAMPLE);
        return slot.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    boolean isInCall() {
        int step = progress();
        return step > 0 && step % 2 == 0;
    }

    /** Another thread that holds this object's lock keeps a call from ending. */
    synchronized void progress(int step) {
        in.putInt(PROGRESS, step);
        VarHandle.releaseFence();
    }

    /** Says which call of a design problem runs: from 1, the constructor first, or 0 for none. */
    void enterCall(int number) {
        in.putInt(CALL, number);
        VarHandle.releaseFence();
    }

    void reportOverflow() {
        in.putInt(NARROWED, 1);
    }

    void loading(boolean isLoading) {
        in.putInt(LOADING, isLoading ? 1 : 0);
        progress(isLoading ? 2 : 1);
    }

    /** Completes the reply whose values are in {@code out}. */
    void reply(int status, long nanoseconds) {
        out.put(replyStart, (byte) status).putLong(replyStart + 1, nanoseconds);
        VarHandle.releaseFence();
        in.putInt(DONE, in.getInt(DONE) + 1);
        openReply(out.position());
    }

    /** Replies with a fault, in place of any values in {@code out}. */
    synchronized void fail(Fault fault, long nanoseconds) {
        progress(in.getInt(PROGRESS) | 1);
        String message = fault.message();
        byte[] text =
                message.substring(0, Math.min(message.length(), LONGEST_MESSAGE))
                        .getBytes(StandardCharsets.UTF_8);
        out.limit(out.capacity()).position(replyStart + REPLY_HEAD_BYTES);
        out.putInt(fault.line()).putInt(text.length).put(text);
        reply(fault.status(), nanoseconds);
    }

    /** Writing more than an answer may hold throws a BufferOverflowException. */
    private void openReply(int offset) {
        replyStart = offset;
        int end = Math.min(offset + MOST_ANSWER_BYTES, out.capacity() - FAULT_ROOM);
        out.limit(Math.max(end, offset + REPLY_HEAD_BYTES)).position(offset + REPLY_HEAD_BYTES);
        SequenceCodec.startAnswer();
    }
}
