package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The method or constructor of a solution that implements one of the problem's. */
record Binding(Executable target, Codec result, Codec[] parameters) {
    /** Chooses among overloads. {@code description} reads "name result parameter...". */
    static Binding find(Class<?> owner, String description) throws Misfit {
        String[] words = description.split(" ");
        List<Executable> candidates = candidates(owner, words[0]);
        Binding best = null;
        for (Executable candidate : candidates) {
            Binding binding = bind(candidate, words);
            if (binding != null && (best == null || binding.distance() < best.distance())) {
                best = binding;
            }
        }
        if (best == null) throw misfit(owner, words, candidates);
        return best;
    }

    Object[] readArguments(ByteBuffer in) throws ReflectiveOperationException {
        Object[] arguments = new Object[parameters.length];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = parameters[index].read(in);
        }
        return arguments;
    }

    Object invoke(Object solution, Object[] arguments) throws ReflectiveOperationException {
        return ((Method) target).invoke(solution, arguments);
    }

    Object construct(Object[] arguments) throws ReflectiveOperationException {
        Class<?> type = target.getDeclaringClass();
        if (!Instances.isInner(type)) return ((Constructor<?>) target).newInstance(arguments);
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        all.add(0, Instances.blank(type.getEnclosingClass()));
        return ((Constructor<?>) target).newInstance(all.toArray());
    }

    private int distance() {
        int sum = result.distance();
        for (Codec parameter : parameters) sum += parameter.distance();
        return sum;
    }

    /** A class's own methods come before those that it inherits. */
    private static List<Executable> candidates(Class<?> owner, String name) {
        if (name.equals("<init>")) return List.of(owner.getDeclaredConstructors());
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            methods.addAll(List.of(type.getDeclaredMethods()));
        }
        methods.addAll(List.of(owner.getMethods()));
        List<Executable> named = new ArrayList<>();
        for (Method method : methods) {
            if (method.getName().equals(name) && !method.isBridge() && !named.contains(method)) {
                named.add(method);
            }
        }
        return named;
    }

    private static Type resultType(Executable target) {
        return target instanceof Method method ? method.getGenericReturnType() : void.class;
    }

    /** Without the enclosing object that an inner class's constructor takes. */
    private static Type[] parameterTypes(Executable target) {
        Type[] types = target.getGenericParameterTypes();
        boolean takesOuter =
                target instanceof Constructor<?> && Instances.isInner(target.getDeclaringClass());
        int count = target.getParameterCount() - (takesOuter ? 1 : 0);
        return Arrays.copyOfRange(types, Math.max(0, types.length - count), types.length);
    }

    private static Binding bind(Executable target, String[] words) throws Misfit {
        Type[] types = parameterTypes(target);
        if (types.length != words.length - 2 || !target.trySetAccessible()) return null;
        Codec[] parameters = new Codec[types.length];
        for (int index = 0; index < types.length; index++) {
            parameters[index] = Codec.of(words[index + 2], types[index], Codec.Role.PARAMETER);
            if (parameters[index] == null) return null;
        }
        Codec result = Codec.of(words[1], resultType(target), Codec.Role.RESULT);
        return result == null ? null : new Binding(target, result, parameters);
    }

    private static Misfit misfit(Class<?> owner, String[] words, List<Executable> candidates) {
        List<String> wanted = new ArrayList<>();
        for (int index = 1; index < words.length; index++) wanted.add(Codec.spelling(words[index]));
        List<String> found = new ArrayList<>();
        for (Executable candidate : candidates) {
            List<String> types = new ArrayList<>(List.of(resultType(candidate).getTypeName()));
            for (Type type : parameterTypes(candidate)) types.add(type.getTypeName());
            found.add(Codec.plainNames(declaration(owner, words[0], types)));
        }
        return new Misfit(
                "class " + owner.getSimpleName() + " needs " + declaration(owner, words[0], wanted)
                        + (found.isEmpty() ? "" : ", but has " + String.join(" and ", found)));
    }

    /** {@code types} are the result's, then the parameters'. */
    private static String declaration(Class<?> owner, String name, List<String> types) {
        String head = name.equals("<init>") ? owner.getSimpleName() : types.get(0) + " " + name;
        return "'" + head + "(" + String.join(", ", types.subList(1, types.size())) + ")'";
    }
}
