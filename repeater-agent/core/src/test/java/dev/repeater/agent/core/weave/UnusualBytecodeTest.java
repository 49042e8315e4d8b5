package dev.repeater.agent.core.weave;

import static dev.repeater.agent.core.weave.Hooks.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_2;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RET;
import static org.objectweb.asm.Opcodes.V17;
import static org.objectweb.asm.Opcodes.V1_1;
import static org.objectweb.asm.Opcodes.V1_6;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Code that javac does not write, but other compilers do or did. */
class UnusualBytecodeTest {
  private final Loom loom = new Loom();
  private final ClassWriter writer = new ClassWriter(0);

  @ParameterizedTest
  @ValueSource(ints = {V1_1, V1_6})
  void aSubroutineInAnOldStaticMethodRuns(int version) throws Throwable {
    begin(version, after(call -> call.returns(call.target().toString().length())));
    method(
        "first",
        code -> {
          Label subroutine = new Label();
          code.visitJumpInsn(JSR, subroutine);
          code.visitInsn(ICONST_1);
          code.visitInsn(IRETURN);
          code.visitLabel(subroutine);
          code.visitVarInsn(ASTORE, 0);
          code.visitVarInsn(RET, 0);
        });
    assertThat(load().run("Odd", "first")).isEqualTo("class Odd".length());
  }

  @ParameterizedTest
  @ValueSource(ints = {V1_1, V17})
  void valuesMayBeLeftUnderAResult(int version) throws Throwable {
    begin(version, after(call -> call.returns((Integer) call.result() + 10)));
    method("first", code -> instructions(code, LCONST_0, ICONST_1, ICONST_2, IRETURN));
    assertThat(load().run("Odd", "first")).isEqualTo(12);
  }

  @Test
  void aHandlerThatCoversTheReturnDoesNotCatchWhatAHookThrows() {
    Error failure = new Error();
    begin(V1_1, after(call -> call.fails(failure)));
    method(
        "first",
        code -> {
          Label start = new Label();
          Label handler = new Label();
          code.visitTryCatchBlock(start, handler, handler, null);
          code.visitLabel(start);
          instructions(code, ICONST_1, IRETURN);
          code.visitLabel(handler);
          instructions(code, ICONST_2, IRETURN);
        });
    assertThatThrownBy(() -> load().run("Odd", "first")).isSameAs(failure);
  }

  @Test
  void aLongMethodIsWovenButOneThatWouldGrowTooLargeIsLeftAndReported() throws Throwable {
    begin(V17, after(call -> call.returns(7)));
    method("first", code -> padded(code, 65_530));
    method("second", code -> padded(code, 50_000));
    Loom.Loader loader = load();
    assertThat(loader.run("Odd", "first")).isEqualTo(1);
    assertThat(loader.run("Odd", "second")).isEqualTo(7);
    assertThat(loom.log).containsExactly("unwoven Odd.first: the method would grow too large");
  }

  @Test
  void aClassWithAFullConstantPoolIsLeftAndReported() throws Throwable {
    begin(V17, after(call -> call.returns(7)));
    method("first", code -> instructions(code, ICONST_1, IRETURN));
    for (int i = 0; i < 65_520; i++) {
      writer.newConst(i);
    }
    assertThat(load().run("Odd", "first")).isEqualTo(1);
    assertThat(loom.log).containsExactly("unwoven Odd: the class would grow too large");
  }

  private void begin(int version, Hook hook) {
    writer.visit(version, ACC_PUBLIC, "Odd", null, "java/lang/Object", null);
    Methods methods = Methods.named("first", "second");
    loom.rules.add(Rule.onMethods(When.ALWAYS, Types.named("Odd"), methods, loom.source(hook)));
  }

  private void method(String name, Consumer<MethodVisitor> body) {
    MethodVisitor code = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, name, "()I", null, null);
    body.accept(code);
    code.visitMaxs(4, 1);
  }

  private static void padded(MethodVisitor code, int size) {
    for (int i = 0; i < size; i++) {
      code.visitInsn(NOP);
    }
    instructions(code, ICONST_1, IRETURN);
  }

  private static void instructions(MethodVisitor code, int... opcodes) {
    for (int opcode : opcodes) {
      code.visitInsn(opcode);
    }
  }

  private Loom.Loader load() {
    return loom.load().with("Odd", writer.toByteArray());
  }
}
