package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns variables into the tokens of recording/README.md. */
final class StepWriter {
    private static final int MOST_NESTING = 12;

    private final Tape tape;
    private final StringBuilder step = new StringBuilder();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    /** No hash map, since asking for an identity hash would change those that the solution gets. */
    private final List<Object> known = new ArrayList<>();

    private List<Integer> reached = new ArrayList<>();
    private int itemsLeft;
    private Iterator<Integer> earlier;

    StepWriter(Tape tape) {
        this.tape = tape;
    }

    void start(char mark, String head) {
        step.setLength(0);
        earlier = reached.subList(0, Math.min(reached.size(), tape.get(Tape.OBJECTS))).iterator();
        reached = new ArrayList<>();
        token(mark, head);
    }

    void variable(char mark, String name, Object value) {
        token(mark, name);
        int start = step.length();
        itemsLeft = tape.get(Tape.ALL_ITEMS);
        try {
            value(value, 0);
        } catch (RuntimeException unreadable) { // Such as a view of a list that has changed.
            step.setLength(start);
            token('~', "");
        }
    }

    /** The fields of a method's object, or only the static ones of its class. Both may be null. */
    void members(Object owner, Class<?> type) {
        for (Field field : fieldsOf(owner != null ? owner.getClass() : type)) {
            if (owner != null || isStatic(field)) variable('s', field.getName(), read(field, owner));
        }
    }

    void finish() {
        for (int written = 0; written < tape.get(Tape.OBJECTS); written++) {
            while (written == reached.size() && earlier.hasNext()) reach(earlier.next());
            if (written == reached.size()) break;
            Object object = known.get(reached.get(written) - 1);
            token('o', reached.get(written) + " " + object.getClass().getSimpleName());
            for (Field field : fieldsOf(object.getClass())) {
                if (!isStatic(field)) variable('v', field.getName(), read(field, object));
            }
        }
        tape.write(step.toString());
    }

    private void token(char mark, String text) {
        step.append(mark).append(text.replace(Tape.TOKEN_END, '?')).append(Tape.TOKEN_END);
    }

    private void value(Object value, int nesting) {
        if (value instanceof Character letter) {
            token('#', letter < ' ' ? String.valueOf((int) letter) : "'" + letter + "'");
        } else if (value instanceof CharSequence text) {
            int shown = Math.min(text.length(), tape.get(Tape.OUTER_ITEMS));
            token('"', (text.length() - shown) + " " + text.subSequence(0, shown));
        } else if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Enum
                || value instanceof BitSet) {
            String text = String.valueOf(value);
            token('#', text.substring(0, Math.min(text.length(), tape.get(Tape.OUTER_ITEMS))));
        } else if (value.getClass().isArray()) {
            items('[', new ArrayView(value), nesting);
        } else if (value instanceof Collection<?> items) {
            items(value instanceof Set ? '{' : '[', items, nesting);
        } else if (value instanceof Map<?, ?> map) {
            items(':', map.entrySet(), nesting);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            items('(', new ArrayView(new Object[] {entry.getKey(), entry.getValue()}), nesting);
        } else if (!fieldsOf(value.getClass()).isEmpty()) {
            int index = 0;
            while (index < known.size() && known.get(index) != value) index++;
            if (index == known.size()) known.add(value);
            reach(index + 1);
            token('@', String.valueOf(index + 1));
        } else {
            token('~', "");
        }
    }

    private void items(char mark, Collection<?> items, int nesting) {
        int most = tape.get(nesting == 0 ? Tape.OUTER_ITEMS : Tape.INNER_ITEMS);
        int written = 0;
        token(mark, "");
        for (Object item : items) {
            if (written == most || itemsLeft == 0 || nesting == MOST_NESTING) break;
            written++;
            itemsLeft--;
            if (mark == ':' && item instanceof Map.Entry<?, ?> entry) {
                value(entry.getKey(), nesting + 1);
                value(entry.getValue(), nesting + 1);
            } else {
                value(item, nesting + 1);
            }
        }
        token(']', String.valueOf(items.size() - written));
    }

    private void reach(Integer number) {
        if (!reached.contains(number)) reached.add(number);
    }

    /** Those that the solution or the judge declared, but for constants. */
    private List<Field> fieldsOf(Class<?> type) {
        if (type == null || type.getModule().isNamed() || type.isSynthetic()) return List.of();
        List<Field> found = fields.get(type);
        if (found != null) return found;
        found = new ArrayList<>(fieldsOf(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            boolean isConstant =
                    isStatic(field)
                            && Modifier.isFinal(field.getModifiers())
                            && field.getName().equals(field.getName().toUpperCase());
            if (!field.isSynthetic() && !isConstant && field.trySetAccessible()) found.add(field);
        }
        fields.put(type, found);
        return found;
    }

    private static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    /** An array of any type, as a list. */
    private static final class ArrayView extends AbstractList<Object> {
        private final Object array;

        ArrayView(Object array) {
            this.array = array;
        }

        @Override
        public Object get(int index) {
            return Array.get(array, index);
        }

        @Override
        public int size() {
            return Array.getLength(array);
        }
    }
}
