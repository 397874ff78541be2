package judge;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Makes one call of a loaded solution, or one series of calls in a design problem. */
final class Caller {
    private static final Object[] NO_ARGUMENTS = {};

    private final Class<?> type;
    /** Null where a static method needs no object. */
    private final Binding constructor;
    /** Null in a design problem. */
    private final Binding entry;

    /** A design problem's methods, or a round trip's decoder. */
    private final List<Binding> methods = new ArrayList<>();
    private final List<Integer> answers = new ArrayList<>();
    /** Whether only as many elements of an answer count as the result gives. */
    private final boolean answerIsPrefix;
    /** The first result of this design input that is no answer. */
    private NoAnswer badResult;

    private int badCall;

    /** Runs none of the solution's code. {@code call} is as worker/README.md describes. */
    Caller(ClassLoader loader, List<String> call) throws Misfit, ClassNotFoundException {
        type = loader.loadClass(call.get(0));
        for (String index : call.get(1).split("[ :]")) {
            if (!index.isEmpty()) answers.add(Integer.valueOf(index));
        }
        answerIsPrefix = call.get(1).endsWith(":");
        Binding first = Binding.find(type, call.get(2));
        for (String method : call.subList(3, call.size())) methods.add(Binding.find(type, method));
        entry = call.get(2).startsWith("<init>") ? null : first;
        if (entry == null) {
            constructor = first;
        } else {
            boolean isStatic = Modifier.isStatic(entry.target().getModifiers());
            for (Binding method : methods) {
                isStatic &= Modifier.isStatic(method.target().getModifiers());
            }
            constructor = isStatic ? null : Binding.find(type, "<init> void");
        }
    }

    /** Runs the solution's static initialisers. */
    void initialise() throws ClassNotFoundException {
        Class.forName(type.getName(), true, type.getClassLoader());
    }

    /** Reads input {@code index} of the batch and writes its answer. */
    void call(int index, Exchange exchange, Stopwatch watch)
            throws NoAnswer, ReflectiveOperationException {
        if (entry == null) {
            callDesign(index, exchange, watch);
            return;
        }
        if (!methods.isEmpty()) {
            callRoundTrip(index, exchange, watch);
            return;
        }
        Object[] arguments = entry.readArguments(exchange.in);
        exchange.progress(2 * index + 2);
        watch.start();
        finish(index, exchange, watch, entry, newSolution(), arguments);
    }

    private void callRoundTrip(int index, Exchange exchange, Stopwatch watch)
            throws NoAnswer, ReflectiveOperationException {
        Binding decoder = methods.get(0);
        int trip = exchange.in.getInt();
        Object[] arguments =
                trip == RoundTrip.DECODE_ONLY
                        ? new Object[] {RoundTrip.readCode(exchange.in, decoder.parameters()[0])}
                        : entry.readArguments(exchange.in);
        exchange.progress(2 * index + 2);
        watch.start();
        Object solution = newSolution();
        if (trip != RoundTrip.DECODE_ONLY) {
            arguments[0] = entry.invoke(solution, arguments);
            watch.stop();
            synchronized (exchange) {
                RoundTrip.writeCode(exchange.out, entry.result(), arguments[0]);
            }
            watch.start();
        }
        if (trip == RoundTrip.TWO_OBJECTS) solution = newSolution();
        finish(index, exchange, watch, decoder, solution, arguments);
    }

    /** Calls the method whose result is the answer, and writes that. */
    private void finish(
            int index,
            Exchange exchange,
            Stopwatch watch,
            Binding last,
            Object solution,
            Object[] arguments)
            throws NoAnswer, ReflectiveOperationException {
        Object result = last.invoke(solution, arguments);
        // A returned List may be lazy, and then this is where the solution works.
        if (result instanceof List<?> list && list.getClass().getClassLoader() != null) {
            result = list.toArray();
        }
        watch.stop();
        exchange.progress(2 * index + 3);
        last.result().write(exchange.out, result);
        for (int position : answers) {
            Object answer = arguments[position];
            if (answerIsPrefix && result instanceof Number count) {
                answer = SequenceCodec.prefix(answer, count.intValue()); // The rest may be null.
            }
            entry.parameters()[position].write(exchange.out, answer);
        }
    }

    private Object newSolution() throws ReflectiveOperationException {
        return constructor == null ? null : constructor.construct(NO_ARGUMENTS);
    }

    private void callDesign(int index, Exchange exchange, Stopwatch watch)
            throws NoAnswer, ReflectiveOperationException {
        Binding[] calls = new Binding[exchange.in.getInt()];
        Object[] firstArguments = constructor.readArguments(exchange.in);
        Object[][] arguments = new Object[calls.length][];
        for (int call = 0; call < calls.length; call++) {
            calls[call] = methods.get(exchange.in.getInt());
            arguments[call] = calls[call].readArguments(exchange.in);
        }

        Object[] results = new Object[calls.length];
        int written = 0;
        badResult = null;
        exchange.enterCall(1);
        exchange.progress(2 * index + 2);
        watch.start();
        Object solution = constructor.construct(firstArguments);
        for (int call = 0; call < calls.length; call++) {
            exchange.enterCall(call + 2);
            results[call] = calls[call].invoke(solution, arguments[call]);
            if (calls[call].result().isImmutable()) continue;
            // A later call may change this result.
            watch.stop();
            synchronized (exchange) {
                writeResults(exchange.out, calls, results, written, call + 1);
            }
            written = call + 1;
            watch.start();
        }
        watch.stop();
        exchange.progress(2 * index + 3);
        writeResults(exchange.out, calls, results, written, calls.length);
        exchange.enterCall(badResult == null ? 0 : badCall);
        if (badResult != null) throw badResult;
    }

    private void writeResults(ByteBuffer out, Binding[] calls, Object[] results, int from, int to)
            throws ReflectiveOperationException {
        for (int call = from; call < to; call++) {
            try {
                if (badResult == null) calls[call].result().write(out, results[call]);
            } catch (NoAnswer wrong) {
                badResult = wrong;
                badCall = call + 2;
            }
            results[call] = null;
        }
    }
}
