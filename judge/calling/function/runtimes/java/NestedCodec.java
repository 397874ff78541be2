package judge;

import java.nio.ByteBuffer;
import judge.nodes.NestedInteger;

/** LeetCode's NestedInteger. */
final class NestedCodec extends Codec {
    /** As deep as the judge reads. */
    private static final int MOST_NESTING = 1000;

    @Override
    NestedInteger read(ByteBuffer in) {
        int count = in.getInt();
        NestedInteger nested = count < 0 ? new NestedInteger(in.getInt()) : new NestedInteger();
        for (int left = count; left > 0; left--) nested.add(read(in));
        return nested;
    }

    @Override
    void write(ByteBuffer out, Object value) throws NoAnswer {
        write(out, value, 0);
    }

    private static void write(ByteBuffer out, Object value, int depth) throws NoAnswer {
        if (!(value instanceof NestedInteger nested)) {
            throw NoAnswer.mismatch(value, "a NestedInteger");
        }
        if (nested.isInteger()) {
            out.putInt(-1).putInt(nested.getInteger());
            return;
        }
        if (depth == MOST_NESTING) throw new NoAnswer("lists that nest more than 1,000 deep", "");
        out.putInt(nested.getList().size());
        for (Object item : nested.getList()) write(out, item, depth + 1);
    }
}
