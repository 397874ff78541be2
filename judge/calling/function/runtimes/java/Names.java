package judge;

/** Spells classes as a solution's author does. */
final class Names {
    private Names() {}

    /** {@code text} without the packages that every solution imports. */
    static String plain(String text) {
        return text.replaceAll(
                "\\b(java\\.lang|java\\.util|javafx\\.util|judge\\.nodes)\\.(?=[A-Z])", "");
    }
}
