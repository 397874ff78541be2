package judge;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** Defines a solution's classes. Each loader has static fields of its own. */
final class SolutionLoader extends ClassLoader {
    private static final String EXTENSION = ".class";

    private final Map<String, byte[]> classes;

    SolutionLoader(Map<String, byte[]> classes) throws ClassNotFoundException {
        super(SolutionLoader.class.getClassLoader());
        this.classes = classes;
        // Now, so that no call is charged for it.
        for (String name : classes.keySet()) loadClass(name);
    }

    /** The class files in a folder, by class name. */
    static Map<String, byte[]> readClasses(String folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        for (File file : new File(folder).listFiles()) {
            String name = file.getName();
            if (!name.endsWith(EXTENSION)) continue;
            String className = name.substring(0, name.length() - EXTENSION.length());
            try (InputStream bytes = new FileInputStream(file)) {
                classes.put(className, bytes.readAllBytes());
            }
        }
        return classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
