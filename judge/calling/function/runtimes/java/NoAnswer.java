package judge;

/** A solution returned something that is no answer, such as null for an array. */
final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    private final String found;
    private final String why;
    private String place = "";

    /** {@code why} follows {@code found} in the message, and may be empty. */
    NoAnswer(String found, String why) {
        this.found = found;
        this.why = why;
    }

    static NoAnswer mismatch(Object value, String due) {
        String found =
                value == null ? "null" : "an object of class " + value.getClass().getSimpleName();
        return new NoAnswer(found, " where " + due + " is due");
    }

    /** Records that the fault is inside this item of a list. */
    NoAnswer inItem(int index) {
        place = "[" + index + "]" + place;
        return this;
    }

    @Override
    public String getMessage() {
        return place.isEmpty()
                ? "it returned " + found + why
                : "its answer holds " + found + " at " + place + why;
    }
}
