package judge;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Counts the calls and loop turns of a solution's own code. */
public final class Steps {
    private static long count;

    private Steps() {}

    public static void step() {
        count++;
    }

    /** The steps since this was last asked. */
    static long take() {
        long taken = count;
        count = 0;
        return taken;
    }

    /** The classes with calls of {@link #step}, or unchanged if ASM is missing or too old. */
    static Map<String, byte[]> counting(Map<String, byte[]> classes) {
        try {
            // By name, as it is not compiled without ASM.
            Object made = Class.forName("judge.StepRewriter").getConstructor().newInstance();
            @SuppressWarnings("unchecked")
            var rewriter = (UnaryOperator<byte[]>) made;
            Map<String, byte[]> rewritten = new HashMap<>();
            for (String name : classes.keySet()) {
                rewritten.put(name, rewriter.apply(classes.get(name)));
            }
            return rewritten;
        } catch (ReflectiveOperationException | RuntimeException unable) {
            return classes;
        }
    }
}
