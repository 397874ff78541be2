package judge;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.util.Iterator;
import judge.nodes.NestedInteger;

/** Turns the values of worker/README.md into the type that a solution declares, and back. */
abstract class Codec {
    /** Where a type is used, which decides the conversions that Java allows. */
    enum Role {
        PARAMETER,
        RESULT,
        ITEM
    }

    abstract Object read(ByteBuffer in) throws ReflectiveOperationException;

    abstract void write(ByteBuffer out, Object value) throws NoAnswer, ReflectiveOperationException;

    /** How far the declared type is from the usual one. Of overloads, the nearest is called. */
    int distance() {
        return 0;
    }

    /** Whether a later call cannot change a result. */
    boolean isImmutable() {
        return false;
    }

    /** The codec of the problem's {@code type}, such as "int[][]"; null if it does not fit. */
    static Codec of(String type, Type declared, Role role) throws Misfit {
        if (type.startsWith("secret:") || type.startsWith("counted:")) {
            Codec plain = of(type.substring(type.indexOf(':') + 1), declared, role);
            return plain == null ? null : new Secret(plain);
        }
        if (type.equals("tested:bool")) return of("bool", declared, role);
        if (type.equals("iterator:int[]")) {
            return erased(declared) == Iterator.class ? new IteratorCodec() : null;
        }
        if (type.equals("NestedInteger")) {
            return erased(declared).isAssignableFrom(NestedInteger.class) ? new NestedCodec() : null;
        }
        if (type.matches("[A-Z]\\w*")) {
            return declared.getTypeName().equals("judge.nodes." + type)
                    ? Secret.objectOf(erased(declared))
                    : null;
        }
        if (type.endsWith("[]")) {
            return SequenceCodec.of(type.substring(0, type.length() - 2), declared, role);
        }
        if (type.endsWith("}")) return RecordCodec.of(type, declared);
        if (type.contains(":")) return TracedCodec.of(type, erased(declared));
        if (type.endsWith(")")) return NodeCodec.of(type, erased(declared));
        return ScalarCodec.of(type, erased(declared), role);
    }

    /** How Java usually declares the problem's {@code type}. */
    static String spelling(String type) {
        if (type.equals("iterator:int[]")) return "Iterator<Integer>";
        if (type.endsWith("[]")) return spelling(type.substring(0, type.length() - 2)) + "[]";
        String name = type.replaceAll(".*:|[({].*", "");
        return Character.isUpperCase(name.charAt(0)) ? name : ScalarCodec.spelling(name);
    }

    /** {@code text} without the packages that every solution imports. */
    static String plainNames(String text) {
        return text.replaceAll(
                "\\b(java\\.lang|java\\.util|javafx\\.util|judge\\.nodes)\\.(?=[A-Z])", "");
    }

    static Class<?> erased(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return erased(generic.getRawType());
        if (type instanceof WildcardType wildcard) return erased(wildcard.getUpperBounds()[0]);
        if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        }
        return Object.class;
    }
}
