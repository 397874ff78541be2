package judge;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** An Iterator over a list of integers. It is never an answer. */
final class IteratorCodec extends Codec {
    @Override
    Object read(ByteBuffer in) {
        List<Integer> items = new ArrayList<>();
        for (int item : SequenceCodec.readInts(in)) items.add(item);
        return items.iterator();
    }

    @Override
    void write(ByteBuffer out, Object value) {}
}
