package judge;

/**
 * The arithmetic of a checked build. It wraps round as Java's own does, and remembers having done
 * so. The names are ones that no solution would give its own methods.
 */
public final class Overflow {
    private static boolean seen;

    private Overflow() {}

    /** Whether anything has overflowed since this was last asked. */
    static boolean take() {
        boolean result = seen;
        seen = false;
        return result;
    }

    public static int judge$toInt(long number) {
        seen |= number != (int) number;
        return (int) number;
    }

    public static long judge$add(long left, long right) {
        long sum = left + right;
        seen |= ((left ^ sum) & (right ^ sum)) < 0;
        return sum;
    }

    public static long judge$subtract(long left, long right) {
        long difference = left - right;
        seen |= ((left ^ right) & (left ^ difference)) < 0;
        return difference;
    }

    public static long judge$multiply(long left, long right) {
        long product = left * right;
        seen |= Math.multiplyHigh(left, right) != product >> 63;
        return product;
    }
}
