package judge;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites a class file so that each method and each jump backwards calls {@link Steps#step}. */
public final class StepRewriter implements UnaryOperator<byte[]> {
    public StepRewriter() {}

    @Override
    public byte[] apply(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new Methods(writer), 0);
        return writer.toByteArray();
    }

    private static final class Methods extends ClassVisitor {
        Methods(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String type, String signature, String[] thrown) {
            return new Code(super.visitMethod(access, name, type, signature, thrown));
        }
    }

    private static final class Code extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Code(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            step();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) step();
            super.visitJumpInsn(opcode, target);
        }

        private void step() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "judge/Steps", "step", "()V", false);
        }
    }
}
