package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Any structure of nodes, as a table. The node class is LeetCode's or the file's own. */
final class NodeCodec extends Codec {
    private static final Object[] NONE = {};

    private final Class<?> type;
    /** Null if the class has flags, which are then the bits of a node's value. */
    private final Field val;

    private final Field[] flags;
    private final Field[] links;
    /** Whether the only link is a list of nodes. */
    private final boolean hasList;

    private final Constructor<?> constructor;
    private Object[] arguments;

    /** {@code names} are the class's, then its flags', then its links'. */
    private NodeCodec(Class<?> type, String[] names, int flagCount, boolean hasList) throws Misfit {
        this.type = type;
        this.hasList = hasList;
        val = flagCount > 0 ? null : field("val", int.class, Integer.class);
        flags = new Field[flagCount];
        for (int bit = 0; bit < flagCount; bit++) {
            flags[bit] = field(names[1 + bit], boolean.class, Boolean.class);
        }
        constructor = Instances.simplestConstructor(type);
        links = new Field[names.length - 1 - flagCount];
        for (int link = 0; link < links.length; link++) {
            String name = names[1 + flagCount + link];
            links[link] = hasList ? field(name, List.class, ArrayList.class) : field(name, type);
        }
    }

    /** {@code type} reads "TreeNode(left,right)", "Node(children[])" or "Node(flag;link)". */
    static NodeCodec of(String type, Class<?> declared) throws Misfit {
        String[] names = type.split("[^A-Za-z]+");
        if (declared == Object.class) {
            declared = Class.forName(NodeCodec.class.getModule(), "judge.nodes." + names[0]);
        }
        if (declared == null || !declared.getSimpleName().equals(names[0])) return null;
        int flagCount = type.contains(";") ? type.split(";")[0].split(",").length : 0;
        return new NodeCodec(declared, names, flagCount, type.contains("[]"));
    }

    /** The field that LeetCode's class has under this name. */
    private Field field(String name, Class<?>... types) throws Misfit {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name) && List.of(types).contains(field.getType())) {
                field.setAccessible(true);
                return field;
            }
        }
        throw new Misfit(
                "your " + type.getSimpleName() + " lacks LeetCode's field '"
                        + types[0].getSimpleName() + " " + name + "'");
    }

    @Override
    Object read(ByteBuffer in) throws ReflectiveOperationException {
        List<Object> nodes = readTable(in);
        return nodes.size() > 1 ? nodes.get(1) : null;
    }

    /** Builds the nodes of a table, and returns them by their numbers. */
    List<Object> readTable(ByteBuffer in) throws ReflectiveOperationException {
        int cells = in.getInt();
        int end = in.position() + Integer.BYTES * cells;
        List<Object> nodes = new ArrayList<>(1 + cells / (1 + links.length));
        nodes.add(null);
        for (int at = in.position(); at < end; ) {
            if (arguments == null) arguments = Instances.blankArguments(constructor);
            nodes.add(constructor.newInstance(arguments));
            at += Integer.BYTES * (hasList ? 2 + in.getInt(at + Integer.BYTES) : 1 + links.length);
        }
        for (int row = 1; row < nodes.size(); row++) {
            Object node = nodes.get(row);
            int value = in.getInt();
            if (val != null) val.set(node, value);
            for (int bit = 0; bit < flags.length; bit++) flags[bit].set(node, (value >> bit & 1) != 0);
            for (Field link : links) {
                link.set(node, hasList ? readList(in, nodes) : nodes.get(in.getInt()));
            }
        }
        return nodes;
    }

    private static List<Object> readList(ByteBuffer in, List<Object> nodes) {
        List<Object> list = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) list.add(nodes.get(in.getInt()));
        return list;
    }

    @Override
    void write(ByteBuffer out, Object first) throws NoAnswer, ReflectiveOperationException {
        if (links.length > 1 || hasList || !writeChain(out, first)) writeTable(out, first);
    }

    /** Returns the number of each node that it wrote. */
    Map<Object, Integer> writeTable(ByteBuffer out, Object first)
            throws NoAnswer, ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        numberOf(first, nodes, numbers);
        int start = out.position();
        out.putInt(0);
        for (int row = 0; row < nodes.size(); row++) {
            Object node = nodes.get(row);
            out.putInt(valueOf(node));
            if (!hasList) {
                for (Field link : links) out.putInt(numberOf(link.get(node), nodes, numbers));
                continue;
            }
            Object[] targets = links[0].get(node) instanceof List<?> list ? list.toArray() : NONE;
            out.putInt(targets.length);
            for (Object target : targets) out.putInt(numberOf(target, nodes, numbers));
        }
        out.putInt(start, (out.position() - start) / Integer.BYTES - 1);
        return numbers;
    }

    /** Writes a list without hashing its nodes. Writes nothing if Brent's method finds a cycle. */
    private boolean writeChain(ByteBuffer out, Object node)
            throws NoAnswer, ReflectiveOperationException {
        ByteBuffer rows = out.duplicate().order(out.order()).putInt(0);
        int count = 0;
        for (Object milestone = null; node != null; count++) {
            if (node == milestone) return false;
            if ((count & (count - 1)) == 0) milestone = node;
            rows.putInt(valueOf(node));
            node = links[0].get(node);
            rows.putInt(node == null ? 0 : count + 2);
        }
        out.putInt(2 * count).position(rows.position());
        return true;
    }

    /** Appends a node that has no number yet to {@code nodes}. */
    private static int numberOf(Object node, List<Object> nodes, Map<Object, Integer> numbers) {
        if (node == null) return 0;
        Integer known = numbers.get(node);
        if (known != null) return known;
        nodes.add(node);
        numbers.put(node, nodes.size());
        return nodes.size();
    }

    int valueOf(Object node) throws NoAnswer, ReflectiveOperationException {
        if (!type.isInstance(node)) throw NoAnswer.mismatch(node, "a " + type.getSimpleName());
        if (val == null) {
            int bits = 0;
            for (int bit = 0; bit < flags.length; bit++) {
                if (Boolean.TRUE.equals(flags[bit].get(node))) bits |= 1 << bit;
            }
            return bits;
        }
        if (val.get(node) instanceof Integer value) return value;
        throw new NoAnswer("a " + type.getSimpleName() + " whose val is null", "");
    }
}
