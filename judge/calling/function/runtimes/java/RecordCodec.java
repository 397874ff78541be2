package judge;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** A given class that only holds data, as its fields in order. */
final class RecordCodec extends Codec {
    private final Class<?> type;
    private final Map<Field, Codec> fields = new LinkedHashMap<>();

    private RecordCodec(Class<?> type) {
        this.type = type;
    }

    /** {@code type} reads "Employee{id,importance,subordinates[]}". */
    static Codec of(String type, Type declared) throws Misfit {
        String[] names = type.split("[{,}]");
        Class<?> given = Class.forName(RecordCodec.class.getModule(), "judge.nodes." + names[0]);
        if (!erased(declared).isAssignableFrom(given)) return null;
        RecordCodec codec = new RecordCodec(given);
        for (int at = 1; at < names.length; at++) {
            for (Field field : given.getFields()) {
                if (!field.getName().equals(names[at].replace("[]", ""))) continue;
                String fieldType = names[at].replace(field.getName(), "int");
                codec.fields.put(field, Codec.of(fieldType, field.getGenericType(), Role.PARAMETER));
            }
        }
        return codec;
    }

    @Override
    Object read(ByteBuffer in) throws ReflectiveOperationException {
        Object record = type.getConstructor().newInstance();
        for (var field : fields.entrySet()) field.getKey().set(record, field.getValue().read(in));
        return record;
    }

    @Override
    void write(ByteBuffer out, Object record) throws NoAnswer, ReflectiveOperationException {
        if (!type.isInstance(record)) throw NoAnswer.mismatch(record, "an " + type.getSimpleName());
        for (var field : fields.entrySet()) field.getValue().write(out, field.getKey().get(record));
    }
}
