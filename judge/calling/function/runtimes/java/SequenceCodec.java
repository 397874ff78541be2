package judge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** A vector, as an array or a List. */
final class SequenceCodec extends Codec {
    /** As many as the judge reads of one answer. */
    private static final int MOST_ITEMS = 20_000_000;

    private static int itemsLeft;

    private final Codec item;
    private final Class<?> declared;

    private SequenceCodec(Codec item, Class<?> declared) {
        this.item = item;
        this.declared = declared;
    }

    static Codec of(String itemType, Type declared, Role role) throws Misfit {
        if (declared instanceof WildcardType wildcard) declared = wildcard.getUpperBounds()[0];
        Class<?> plain = erased(declared);
        Type declaredItem = Object.class;
        if (declared instanceof GenericArrayType array) {
            declaredItem = array.getGenericComponentType();
        } else if (plain.isArray()) {
            declaredItem = plain.getComponentType();
        } else if (!plain.isAssignableFrom(ArrayList.class)
                && !plain.isAssignableFrom(LinkedList.class)
                && !(role == Role.RESULT && List.class.isAssignableFrom(plain))) {
            return null;
        } else if (declared instanceof ParameterizedType generic) {
            declaredItem = generic.getActualTypeArguments()[0];
        }
        Codec item = Codec.of(itemType, declaredItem, Role.ITEM);
        return item == null ? null : new SequenceCodec(item, plain);
    }

    static void startAnswer() {
        itemsLeft = MOST_ITEMS;
    }

    /** Rows may be shared, so a small object can stand for a huge answer. */
    private static void requireRoom(long items) {
        if (items > itemsLeft) throw new BufferOverflowException();
    }

    private static long itemsIn(Object[] rows) {
        long items = 0;
        for (Object row : rows) {
            if (row instanceof Collection<?> list) items += list.size();
            if (row != null && row.getClass().isArray()) items += Array.getLength(row);
        }
        return items;
    }

    private static void putLength(ByteBuffer out, int length) {
        requireRoom(length);
        itemsLeft -= length;
        out.putInt(length);
    }

    /** The first {@code count} items of an array or a List, or all if it has no such part. */
    static Object prefix(Object items, int count) {
        if (count < 0) return items;
        if (items instanceof List<?> list && count < list.size()) return list.subList(0, count);
        if (items instanceof Object[] all && count < all.length) return Arrays.copyOf(all, count);
        return items;
    }

    @Override
    int distance() {
        return item.distance() + (declared.isArray() ? 0 : 1);
    }

    static int[] readInts(ByteBuffer in) {
        int[] numbers = new int[in.getInt()];
        in.asIntBuffer().get(numbers);
        in.position(in.position() + Integer.BYTES * numbers.length);
        return numbers;
    }

    @Override
    Object read(ByteBuffer in) throws ReflectiveOperationException {
        if (declared == int[].class) return readInts(in);
        int length = in.getInt();
        if (declared.isArray()) {
            Object array = Array.newInstance(declared.getComponentType(), length);
            for (int index = 0; index < length; index++) Array.set(array, index, item.read(in));
            return array;
        }
        List<Object> list =
                declared.isAssignableFrom(ArrayList.class)
                        ? new ArrayList<>(length)
                        : new LinkedList<>();
        for (int index = 0; index < length; index++) list.add(item.read(in));
        return list;
    }

    @Override
    void write(ByteBuffer out, Object value) throws NoAnswer, ReflectiveOperationException {
        if (declared == int[].class && value instanceof int[] numbers) {
            putLength(out, numbers.length);
            out.asIntBuffer().put(numbers);
            out.position(out.position() + Integer.BYTES * numbers.length);
            return;
        }
        if (value instanceof Collection<?> list) requireRoom(list.size());
        Object array = value instanceof Collection<?> list ? list.toArray() : value;
        if (array == null || !array.getClass().isArray()) {
            throw NoAnswer.mismatch(value, declared.isArray() ? "an array" : "a List");
        }
        int length = Array.getLength(array);
        putLength(out, length);
        if (item instanceof SequenceCodec && array instanceof Object[] rows) {
            requireRoom(itemsIn(rows));
        }
        for (int index = 0; index < length; index++) {
            Object each = array instanceof Object[] all ? all[index] : Array.get(array, index);
            try {
                item.write(out, each);
            } catch (NoAnswer wrong) {
                throw wrong.inItem(index);
            }
        }
    }
}
