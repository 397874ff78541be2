package judge;

import java.io.IOException;
import java.util.List;

/**
 * Checks that a compiled solution fits the signature, and runs none of its code. Takes Worker's
 * arguments. If it does not fit, prints "rejected 0 MESSAGE" and exits with status 1.
 */
public final class Check {
    private Check() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        try {
            new Caller(
                    new SolutionLoader(SolutionLoader.readClasses(arguments[0])),
                    List.of(arguments).subList(1, arguments.length));
        } catch (Misfit misfit) {
            System.out.println("rejected 0 " + misfit.getMessage());
            System.exit(1);
        }
    }
}
