package judge;

import java.lang.reflect.InvocationTargetException;
import java.nio.BufferOverflowException;

/** What a solution did wrong, in plain words. {@code line} is in the user's file, or 0. */
record Fault(int status, int line, String message) {
    /** The name under which toolchains/java.cpp compiles the user's file. */
    private static final String SOLUTION_FILE = "the-solution.java";

    static Fault of(Throwable thrown) {
        // What the solution itself throws is wrapped.
        if (thrown instanceof BufferOverflowException) return new Fault(Exchange.TOO_LARGE, 0, "");
        while (thrown.getCause() != null
                && (thrown instanceof InvocationTargetException
                        || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof NoAnswer) {
            return new Fault(Exchange.NO_ANSWER, 0, thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) return ofMemory(thrown.getStackTrace());
        // Math.addExact and its like throw no class of their own.
        boolean isOverflow =
                thrown instanceof ArithmeticException
                        && "integer overflow".equals(thrown.getMessage());
        int status = isOverflow ? Exchange.INTEGER_OVERFLOW : Exchange.RUNTIME_ERROR;
        return new Fault(status, lineOf(thrown.getStackTrace()), describe(thrown));
    }

    static Fault ofMemory(StackTraceElement[] stack) {
        String message = "it needs more than " + HeapWatch.LIMIT_MB + " MB of memory";
        return new Fault(Exchange.OUT_OF_MEMORY, lineOf(stack), message);
    }

    /** The fault of a thread with this stack if it is inside System.exit, else null. */
    static Fault ofExit(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().equals("java.lang.Runtime")
                    && frame.getMethodName().equals("exit")) {
                return new Fault(
                        Exchange.RUNTIME_ERROR,
                        lineOf(stack),
                        "it called System.exit() instead of returning");
            }
        }
        return null;
    }

    static boolean isInSolution(StackTraceElement frame) {
        return SOLUTION_FILE.equals(frame.getFileName()) && frame.getLineNumber() > 0;
    }

    private static int lineOf(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (isInSolution(frame)) return frame.getLineNumber();
        }
        return 0;
    }

    private static String describe(Throwable thrown) {
        String name = thrown.getClass().getName();
        name = name.substring(name.lastIndexOf('.') + 1);
        String detail = thrown.getMessage();
        if (thrown instanceof Streams.Exit exit) {
            return "it ended with exit status " + exit.status + ", and not 0";
        }
        if (thrown instanceof StackOverflowError) {
            return "stack overflow: the recursion is too deep or never ends (" + name + ")";
        }
        if (thrown instanceof ArithmeticException && "/ by zero".equals(detail)) {
            return "division by zero (" + name + ")";
        }
        return "uncaught " + name + (detail == null ? "" : ": " + Codec.plainNames(detail));
    }
}
