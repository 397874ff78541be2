package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes objects of a solution's classes, inner classes included. */
final class Instances {
    private Instances() {}

    /** Whether each constructor takes an object of the enclosing class first. */
    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** The constructor with the fewest parameters. */
    static Constructor<?> simplestConstructor(Class<?> type) throws Misfit {
        Constructor<?> simplest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) {
                simplest = each;
            }
        }
        if (simplest == null) throw new Misfit(type.getSimpleName() + " has no constructor");
        simplest.setAccessible(true);
        return simplest;
    }

    /** Zeros and nulls, after a new enclosing object if one is needed. */
    static Object[] blankArguments(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = Array.get(Array.newInstance(types[index], 1), 0);
        }
        if (isInner(constructor.getDeclaringClass())) arguments[0] = blank(types[0]);
        return arguments;
    }

    /** A new object, made by the simplest constructor. */
    static Object blank(Class<?> type) throws ReflectiveOperationException {
        try {
            Constructor<?> constructor = simplestConstructor(type);
            return constructor.newInstance(blankArguments(constructor));
        } catch (Misfit none) {
            throw new InstantiationException(none.getMessage());
        }
    }
}
