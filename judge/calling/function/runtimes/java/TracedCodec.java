package judge;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/** The forms "given", "copy" and "chosen" of worker/README.md, which know the input's nodes. */
final class TracedCodec extends Codec {
    /** The nodes of the current input, by their numbers. */
    private static List<Object> given;

    private final String form;
    private final NodeCodec nodes;

    private TracedCodec(String form, NodeCodec nodes) {
        this.form = form;
        this.nodes = nodes;
    }

    /** {@code type} reads "given:ListNode(next)". */
    static Codec of(String type, Class<?> declared) throws Misfit {
        String[] parts = type.split(":");
        NodeCodec nodes = NodeCodec.of(parts[1], declared);
        return nodes == null ? null : new TracedCodec(parts[0], nodes);
    }

    @Override
    Object read(ByteBuffer in) throws ReflectiveOperationException {
        if (in.get() != 0) given = nodes.readTable(in);
        return given.get(in.getInt());
    }

    @Override
    void write(ByteBuffer out, Object node) throws NoAnswer, ReflectiveOperationException {
        switch (form) {
            case "copy" -> writeCopy(out, node);
            case "chosen" -> writeChosen(out, node);
            default -> nodes.write(out, given.size() > 1 ? given.get(1) : null);
        }
    }

    private void writeCopy(ByteBuffer out, Object first)
            throws NoAnswer, ReflectiveOperationException {
        int start = out.position();
        out.put((byte) 0).putInt(0);
        Map<Object, Integer> copies = nodes.writeTable(out, first);
        for (Object original : given) {
            if (!copies.containsKey(original)) continue;
            out.put(start, (byte) 1).putInt(start + 1, nodes.valueOf(original));
            return;
        }
    }

    private void writeChosen(ByteBuffer out, Object node)
            throws NoAnswer, ReflectiveOperationException {
        int row = given.size() - 1;
        while (row >= 0 && given.get(row) != node) row--;
        out.putInt(row).putInt(node == null ? 0 : nodes.valueOf(node));
    }
}
