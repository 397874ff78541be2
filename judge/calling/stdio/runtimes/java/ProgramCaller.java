package judge;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.BufferOverflowException;
import java.util.Map;

/** Runs a whole program on one input, with its classes loaded anew. */
final class ProgramCaller implements Thread.UncaughtExceptionHandler {
    private final Map<String, byte[]> classes;
    private final String mainClass;
    private volatile Throwable threadError;

    ProgramCaller(Map<String, byte[]> classes, String mainClass) {
        this.classes = classes;
        this.mainClass = mainClass;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (!(thrown instanceof Streams.Exit)) threadError = thrown;
    }

    /** Reads input {@code index} of the batch and writes what the program printed. */
    void call(int index, Exchange exchange, Stopwatch watch)
            throws ReflectiveOperationException, IOException, InterruptedException {
        byte[] input = new byte[exchange.in.getInt()];
        exchange.in.get(input);
        Streams streams = Streams.open(input);
        Method main =
                new SolutionLoader(classes).loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        threadError = null;
        Thread.setDefaultUncaughtExceptionHandler(this);
        exchange.progress(2 * index + 2);
        watch.start();
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | Streams.Exit thrown) {
            if (streams.ending() == null) throw thrown;
        }
        watch.stop();
        watch.add(awaitThreads());
        exchange.progress(2 * index + 3);

        byte[] output = streams.finish();
        if (streams.isTooLarge()) throw new BufferOverflowException();
        if (streams.ending() != null && streams.ending().status != 0) throw streams.ending();
        // Java ends with status 0 all the same, so this matters only if it cost the answer.
        if (threadError != null && output.length == 0) {
            throw new InvocationTargetException(threadError);
        }
        exchange.out.putInt(output.length).put(output);
    }

    /** Waits for the threads that the program started. Returns about their CPU nanoseconds. */
    private static long awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int left = Thread.enumerate(threads); left > 0; left--) {
            Thread thread = threads[left - 1];
            if (thread.isDaemon() || thread == Thread.currentThread()) continue;
            long own = 0;
            for (; thread.isAlive(); thread.join(5)) own = Math.max(own, cpuTimeOf(thread));
            // It may have started others.
            return own + awaitThreads();
        }
        return 0;
    }

    @SuppressWarnings("deprecation") // threadId needs Java 19.
    private static long cpuTimeOf(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }
}
