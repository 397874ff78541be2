package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;

/**
 * Ends a call whose live objects pass the memory limit. The JVM gives up only after several full
 * collections, which can take so long that the verdict would be a time-out.
 */
final class HeapWatch extends Thread {
    static final int LIMIT_MB = Integer.getInteger("judge.memory", 0);

    private static final long LIMIT_BYTES = (long) LIMIT_MB << 20;
    private static final int PERIOD_MS = 50;

    private final Exchange exchange;
    private final Thread solution;

    HeapWatch(Exchange exchange, Thread solution) {
        this.exchange = exchange;
        this.solution = solution;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            while (true) {
                Thread.sleep(PERIOD_MS);
                check();
            }
        } catch (InterruptedException | OutOfMemoryError stopped) {
            // The JVM's own limit still holds.
        }
    }

    private void check() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() <= LIMIT_BYTES) return;
        long live = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage afterCollection = pool.getCollectionUsage();
            if (afterCollection != null) live += afterCollection.getUsed();
        }
        if (live <= LIMIT_BYTES) return;
        synchronized (exchange) {
            if (!exchange.isInCall()) return;
            exchange.fail(Fault.ofMemory(solution.getStackTrace()), 0);
            System.out.flush();
            runtime.halt(1);
        }
    }
}
