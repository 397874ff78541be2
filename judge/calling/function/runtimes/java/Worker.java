package judge;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * Serves batches of calls to a Java solution, as worker/README.md describes. Arguments: the
 * folder of its classes, then what to call. A whole program has only the name of its main class there.
 */
public final class Worker {
    private final Map<String, byte[]> classes;
    private final List<String> call;
    private final Exchange exchange = new Exchange();
    private final Stopwatch watch = new Stopwatch();
    private final Thread thread = Thread.currentThread();
    private final OutputStream prints =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
                @Override
                public void close() throws IOException {
                    flush();
                }
            };
    private Caller caller;
    private ProgramCaller program;
    private boolean countsSteps;
    /** Released at a fault, so that there is memory to report it. */
    private byte[] reserve = new byte[1 << 20];

    private Worker(String[] arguments) throws IOException {
        classes = SolutionLoader.readClasses(arguments[0]);
        call = List.of(arguments).subList(1, arguments.length);
    }

    public static void main(String[] arguments) throws IOException {
        new Worker(arguments).serve();
        Runtime.getRuntime().halt(0);
    }

    private void serve() throws IOException {
        Runtime.getRuntime().addShutdownHook(new ShutdownHook());
        new HeapWatch(exchange, thread).start();
        Sampler sampler = new Sampler(exchange, thread, watch);
        sampler.start();
        try (InputStream requests = new FileInputStream(Exchange.descriptor(4));
                OutputStream replies = new FileOutputStream(Exchange.descriptor(5), true)) {
            while (requests.read() >= 0) {
                sampler.setBusy(true);
                try {
                    runBatch();
                } catch (Throwable thrown) {
                    reserve = null;
                    long nanoseconds = watch.take();
                    exchange.fail(Fault.of(thrown), nanoseconds);
                }
                sampler.setBusy(false);
                prints.flush();
                replies.write(1);
            }
        }
    }

    private void runBatch() throws Misfit, NoAnswer, ReflectiveOperationException,
            IOException, InterruptedException {
        int count = exchange.takeBatch();
        if (exchange.wantsReload() || (caller == null && program == null)) load();
        for (int index = 0; index < count; index++) {
            if (program != null) program.call(index, exchange, watch);
            else caller.call(index, exchange, watch);
            if (Overflow.take()) exchange.reportOverflow();
            if (countsSteps) exchange.out.putLong(Steps.take());
            exchange.reply(Exchange.RETURNED, watch.take());
            if (exchange.wantsStop()) return;
        }
    }

    private void load() throws Misfit, ClassNotFoundException {
        caller = null;
        if (reserve == null) reserve = new byte[1 << 20];
        Thread.interrupted();
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(prints, false, StandardCharsets.UTF_8));
        System.setErr(System.out);
        countsSteps = exchange.wantsSteps();
        Map<String, byte[]> chosen = countsSteps ? Steps.counting(classes) : classes;
        if (call.size() == 1) {
            program = new ProgramCaller(chosen, call.get(0));
            return;
        }
        Caller loaded = new Caller(new SolutionLoader(chosen), call);
        exchange.loading(true);
        loaded.initialise();
        exchange.loading(false);
        Steps.take();
        caller = loaded;
    }

    /** Runs on SIGTERM, and when the solution calls System.exit. */
    private final class ShutdownHook extends Thread {
        @Override
        public void run() {
            new PrintStream(prints).flush();
            Fault fault = Fault.ofExit(thread.getStackTrace());
            if (fault != null) exchange.fail(fault, 0);
        }
    }
}
