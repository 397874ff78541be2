package judge;

/** A solution's declarations do not fit the problem's signature: a compile error on LeetCode. */
final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    Misfit(String message) {
        super(message);
    }
}
