package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Sums the CPU time of the calling thread, which leaves out the JIT compiler and the collector. */
final class Stopwatch {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private boolean isRunning;
    private long started;
    private long total;

    synchronized void start() {
        isRunning = true;
        started = threads.getCurrentThreadCpuTime();
    }

    /** For another thread: the nanoseconds so far of the one with this id, which it times. */
    synchronized long peek(long thread) {
        return total + (isRunning ? threads.getThreadCpuTime(thread) - started : 0);
    }

    synchronized void stop() {
        if (isRunning) total += threads.getCurrentThreadCpuTime() - started;
        isRunning = false;
    }

    /** Counts the time of another thread too. */
    synchronized void add(long nanoseconds) {
        total += nanoseconds;
    }

    /** Stops, and returns the nanoseconds since this was last called. */
    synchronized long take() {
        stop();
        long taken = total;
        total = 0;
        return taken;
    }
}
