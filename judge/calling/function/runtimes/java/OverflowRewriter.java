package judge;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.VariableElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Rewrites source files so that their integer +, -, *, casts to int and sums of an IntStream go
 * through {@link Overflow}. Takes javac's arguments.
 */
public final class OverflowRewriter extends TreePathScanner<Void, Void> {
    private static final Set<String> INTS = Set.of("int", "java.lang.Integer");
    private static final Set<String> LONGS = Set.of("long", "java.lang.Long");

    private record Edit(int from, int to, String text) {}

    private final Trees trees;
    private final CompilationUnitTree file;
    private final String code;
    private final List<Edit> edits = new ArrayList<>();
    /** javac shares some trees, such as the arguments of an anonymous class. */
    private final Set<Tree> visited = new HashSet<>();

    private OverflowRewriter(Trees trees, CompilationUnitTree file) throws IOException {
        this.trees = trees;
        this.file = file;
        code = file.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] arguments) throws IOException {
        List<String> options = new ArrayList<>(List.of("-proc:none"));
        List<String> names = new ArrayList<>();
        for (String each : arguments) (each.endsWith(".java") ? names : options).add(each);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var sources = files.getJavaFileObjectsFromStrings(names);
            var task = (JavacTask) compiler.getTask(null, files, null, options, null, sources);
            var parsed = task.parse();
            task.analyze();
            for (CompilationUnitTree file : parsed) {
                String rewritten = new OverflowRewriter(Trees.instance(task), file).rewrite();
                Files.writeString(Path.of(file.getSourceFile().toUri()), rewritten);
            }
        }
    }

    private String rewrite() {
        scan(file, null);
        // The sort is stable, so calls that open or close at one place stay nested.
        edits.sort(Comparator.comparingInt(Edit::from));
        StringBuilder result = new StringBuilder("import static judge.Overflow.*; ");
        int copied = 0;
        for (Edit edit : edits) {
            result.append(code, copied, edit.from()).append(edit.text());
            copied = edit.to();
        }
        return result.append(code, copied, code.length()).toString();
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        return tree != null && visited.add(tree) ? super.scan(tree, unused) : null;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        String call = callFor(tree);
        if (call == null || isConstant(tree)) return super.visitBinary(tree, unused);
        replace(start(tree), start(tree), call);
        super.visitBinary(tree, unused);
        replace(end(tree.getLeftOperand()), start(tree.getRightOperand()), ", ");
        replace(end(tree), end(tree), "))");
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        String call = callFor(tree);
        Tree variable = tree.getVariable();
        String added = typeOf(tree.getExpression());
        if (call == null
                || !(INTS.contains(added) || LONGS.contains(added))
                || !allLeaves(variable, leaf -> true)) {
            return super.visitCompoundAssignment(tree, unused);
        }
        String name = code.substring(start(variable), end(variable));
        replace(end(variable), start(tree.getExpression()), " = " + call + name + ", ");
        scan(tree.getExpression(), unused);
        replace(end(tree), end(tree), "))");
        return null;
    }

    @Override
    public Void visitTypeCast(TypeCastTree tree, Void unused) {
        Tree operand = tree.getExpression();
        if (!typeOf(tree).equals("int") || !typeOf(operand).equals("long") || isConstant(tree)) {
            return super.visitTypeCast(tree, unused);
        }
        replace(start(operand), start(operand), " judge$toInt(");
        super.visitTypeCast(tree, unused);
        replace(end(tree), end(tree), ")");
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        if (!(tree.getMethodSelect() instanceof MemberSelectTree method)
                || !method.getIdentifier().contentEquals("sum")
                || !typeOf(method.getExpression()).equals("java.util.stream.IntStream")) {
            return super.visitMethodInvocation(tree, unused);
        }
        replace(start(tree), start(tree), " judge$toInt(");
        super.visitMethodInvocation(tree, unused);
        replace(end(method.getExpression()), end(tree), ".asLongStream().sum())");
        return null;
    }

    /** What opens the call that stands for an operator, with two brackets; or null. */
    private String callFor(Tree tree) {
        String method =
                switch (tree.getKind()) {
                    case PLUS, PLUS_ASSIGNMENT -> "judge$add(";
                    case MINUS, MINUS_ASSIGNMENT -> "judge$subtract(";
                    case MULTIPLY, MULTIPLY_ASSIGNMENT -> "judge$multiply(";
                    default -> null;
                };
        if (method == null) return null;
        if (INTS.contains(typeOf(tree))) return " judge$toInt(" + method;
        return LONGS.contains(typeOf(tree)) ? "(" + method : null;
    }

    /** A constant must stay one, as in a case label. */
    private boolean isConstant(Tree tree) {
        return allLeaves(
                tree,
                leaf ->
                        trees.getElement(pathTo(leaf)) instanceof VariableElement variable
                                && variable.getConstantValue() != null);
    }

    /** Whether an expression has no side effect, and each name in it passes {@code test}. */
    private boolean allLeaves(Tree tree, Predicate<Tree> test) {
        if (tree instanceof LiteralTree) return true;
        if (tree instanceof IdentifierTree) return test.test(tree);
        if (tree instanceof MemberSelectTree member) {
            return test.test(tree) && allLeaves(member.getExpression(), leaf -> true);
        }
        List<Tree> parts = partsOf(tree);
        return !parts.isEmpty() && parts.stream().allMatch(part -> allLeaves(part, test));
    }

    /** The operands of an operator that has no side effect; else none. */
    private static List<Tree> partsOf(Tree tree) {
        if (tree instanceof ParenthesizedTree group) return List.of(group.getExpression());
        if (tree instanceof TypeCastTree cast) return List.of(cast.getExpression());
        if (tree instanceof UnaryTree unary && !tree.getKind().name().endsWith("CREMENT")) {
            return List.of(unary.getExpression());
        }
        if (tree instanceof BinaryTree pair) {
            return List.of(pair.getLeftOperand(), pair.getRightOperand());
        }
        if (tree instanceof ArrayAccessTree item) {
            return List.of(item.getExpression(), item.getIndex());
        }
        if (tree instanceof ConditionalExpressionTree choice) {
            return List.of(
                    choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression());
        }
        return List.of();
    }

    private TreePath pathTo(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    private String typeOf(Tree tree) {
        return String.valueOf(trees.getTypeMirror(pathTo(tree)));
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(file, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(file, tree);
    }

    private void replace(int from, int to, String text) {
        edits.add(new Edit(from, to, text));
    }
}
