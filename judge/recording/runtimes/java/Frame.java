package judge;

/** One call of a method or a lambda. An instrumented solution makes these, and tells them its steps. */
public final class Frame {
    private static final Tape TAPE = new Tape();
    private static final StepWriter WRITER = new StepWriter(TAPE);
    /** Only the first thread that runs the solution's code is recorded. */
    private static final Thread THREAD = Thread.currentThread();

    private static boolean isRecording = true;
    private static Frame innermost;

    /** Whether it has returned a result or thrown, so that leaving it is no further step. */
    public boolean isOver;

    private final String name;
    private final int number;
    private final int outerNumber;
    private final Object owner;
    private final Class<?> type;
    private final boolean isRecorded;
    /** Whether it has turned recording off for all that it calls. */
    private final boolean silences;

    private final Frame caller = innermost;
    private final int depth = caller == null ? 1 : caller.depth + 1;

    // As at its last step.
    private int line;
    private String names = "";
    private Object[] values = {};

    /** Methods are numbered, and a lambda also gives the number of the method around it. */
    public Frame(String name, int number, int outerNumber, Object owner, Class<?> type) {
        this.name = name;
        this.number = number;
        this.outerNumber = outerNumber;
        this.owner = owner;
        this.type = type;
        boolean mayRecord = isRecording && Thread.currentThread() == THREAD;
        silences = mayRecord && caller == null && isLoading();
        isRecorded = mayRecord && !silences;
        if (silences) isRecording = false;
        if (isRecorded) innermost = this;
    }

    /** What a static initialiser calls is left out. */
    private static boolean isLoading() {
        for (StackTraceElement each : new Throwable().getStackTrace()) {
            if (each.getMethodName().equals("<clinit>")) return true;
        }
        return false;
    }

    /** Counts a step, and returns whether it is to be written. */
    public boolean counts() {
        if (!isRecorded || !isRecording) return false;
        boolean isWritten = TAPE.countStep();
        isRecording = !TAPE.hasCountedEnough();
        return isWritten;
    }

    public void enter(int line, String names, Object[] values) {
        write('c', line, names, values, null);
    }

    public void step(int line, String names, Object[] values) {
        write('l', line, names, values, null);
    }

    public void returned(Object result, int line, String names, Object[] values) {
        write('r', line, names, values, new Object[] {result});
    }

    public void leave() {
        if (silences) isRecording = true;
        if (!isRecorded) return;
        innermost = caller;
        if (!isOver && counts() && line > 0) write('r', line, names, values, null);
    }

    private void write(char mark, int line, String names, Object[] values, Object[] result) {
        this.line = line;
        this.names = names;
        this.values = values;
        isRecording = false; // Reading a collection of the solution's own runs its code.
        WRITER.start(mark, line + " " + depth + " " + name);
        writeVariables('v');
        if (result != null) WRITER.variable('=', "", result[0]);
        WRITER.finish();
        isRecording = !TAPE.hasCountedEnough();
    }

    /** A lambda also sees what the nearest call of the method around it sees. */
    private void writeVariables(char mark) {
        Frame outer = outerNumber == 0 ? null : caller;
        while (outer != null && outer.number != outerNumber) outer = outer.caller;
        if (outer != null) outer.writeVariables('s');
        WRITER.members(owner, type);
        String[] each = names.split(" ");
        for (int at = 0; at < values.length; at++) WRITER.variable(mark, each[at], values[at]);
    }
}
