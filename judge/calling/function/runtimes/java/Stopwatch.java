package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Sums the CPU time of the calling thread, which leaves out the JIT compiler and the collector. */
final class Stopwatch {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private boolean isRunning;
    private long started;
    private long total;

    void start() {
        isRunning = true;
        started = threads.getCurrentThreadCpuTime();
    }

    void stop() {
        if (isRunning) total += threads.getCurrentThreadCpuTime() - started;
        isRunning = false;
    }

    /** Stops, and returns the nanoseconds since this was last called. */
    long take() {
        stop();
        long taken = total;
        total = 0;
        return taken;
    }
}
