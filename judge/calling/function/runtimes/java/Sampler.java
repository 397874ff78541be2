package judge;

import java.lang.invoke.VarHandle;
import java.lang.management.ManagementFactory;
import java.nio.IntBuffer;
import java.util.concurrent.locks.LockSupport;

/** Answers the judge's requests for a sample of the solution's stack. */
final class Sampler extends Thread {
    // The words of a sample, as worker/README.md lists them.
    private static final int ASKED = 0;
    private static final int ANSWERED = 1;
    private static final int PROGRESS = 2;
    private static final int OWN_MS = 3;
    private static final int COUNT = 6;
    private static final int FRAMES = 7;

    private static final int MOST_FRAMES = 48;
    private static final long PERIOD_NANOSECONDS = 8_000_000;

    private final Exchange exchange;
    private final IntBuffer slot;
    private final long solution;
    private final Stopwatch watch;
    private volatile boolean isBusy;
    private volatile boolean isResting;

    @SuppressWarnings("deprecation") // threadId needs Java 19.
    Sampler(Exchange exchange, Thread solution, Stopwatch watch) {
        this.exchange = exchange;
        this.slot = exchange.sampleSlot();
        this.solution = solution.getId();
        this.watch = watch;
        setDaemon(true);
    }

    /** Says whether a batch is running. */
    void setBusy(boolean isBusy) {
        this.isBusy = isBusy;
        if (isBusy && isResting) LockSupport.unpark(this);
    }

    @Override
    public void run() {
        while (true) {
            isResting = true;
            if (!isBusy) LockSupport.park();
            isResting = false;
            LockSupport.parkNanos(PERIOD_NANOSECONDS);
            int asked = slot.get(ASKED);
            if (asked == slot.get(ANSWERED)) continue;
            try {
                answer(asked);
            } catch (OutOfMemoryError full) {
                return; // The solution is about to fail for that.
            }
        }
    }

    private void answer(int asked) {
        int progress = exchange.progress();
        StackTraceElement[] stack =
                ManagementFactory.getThreadMXBean()
                        .getThreadInfo(solution, 2 * MOST_FRAMES)
                        .getStackTrace();
        int count = 0;
        for (StackTraceElement frame : stack) {
            if (count == MOST_FRAMES || !Fault.isInSolution(frame)) continue;
            slot.put(FRAMES + 2 * count, frame.hashCode());
            slot.put(FRAMES + 2 * count++ + 1, frame.getLineNumber());
        }
        slot.put(COUNT, count).put(OWN_MS, (int) (watch.peek(solution) / 1_000_000));
        slot.put(PROGRESS, exchange.progress() == progress ? progress : 0);
        VarHandle.releaseFence();
        slot.put(ANSWERED, asked);
    }
}
