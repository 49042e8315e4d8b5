package dev.repeater.agent.core.weave;

import static dev.repeater.agent.core.weave.Hooks.after;
import static dev.repeater.agent.core.weave.Hooks.before;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.agent.api.CallSite;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("JavaUtilDate") // Its constructor is under test.
class CallHookTest {
  private static final String SPECIMENS = Specimens.class.getName();

  private final Loom loom = new Loom();
  private final Loom.Loader loader = loom.load(Specimens.ALL);
  private final List<String> spared = new ArrayList<>();

  @BeforeEach
  void enterATask() {
    loom.enterTask();
  }

  @AfterEach
  void leaveTheThreadClean() {
    loom.close();
  }

  @Test
  void callsLambdasReferencesAndConstructorsAreReplacedButASuperCallIsNot() throws Throwable {
    stopTheClock();
    List<?> times = (List<?>) loader.run(SPECIMENS, "times");
    assertThat(times.subList(0, 4))
        .isEqualTo(List.of(43L, Instant.EPOCH, new Date(42), new Date(42)));
    assertThat(((Date) times.get(4)).getTime()).isGreaterThan(42);
  }

  @Test
  void whatAnInitialiserCallsIsLeftAlone() throws Throwable {
    stopTheClock();
    assertThat((Long) loader.run(SPECIMENS, "loadedAt")).isGreaterThan(42);
    assertThat(loader.run(SPECIMENS, "clock")).isEqualTo(42L);
  }

  @Test
  void sparedCallersAreLeftAlone() throws Throwable {
    spared.add("dev.repeater.agent.");
    stopTheClock();
    assertThat((Long) loader.run(SPECIMENS, "clock")).isGreaterThan(42);
  }

  @Test
  void aSerializableReferenceKeepsItsTarget() throws Throwable {
    stopTheClock();
    Supplier<?> now = (Supplier<?>) loader.run(SPECIMENS, "serializable");
    assertThat(now.get()).isNotEqualTo(Instant.EPOCH);
  }

  @Test
  void aConstructorsHookSeesItsArgumentsInAMethodThatIsHookedToo() throws Throwable {
    stopTheClock();
    hook(
        Methods.named("<init>"),
        after(call -> call.returns(new UUID((Long) call.argument(1), (Long) call.argument(0)))),
        "java.util.UUID");
    Hook logger = after(call -> loom.log.add("" + call.result()));
    loom.rules.add(
        Rule.onMethods(
            When.ALWAYS, Types.named(SPECIMENS), Methods.named("uuid"), loom.source(logger)));
    assertThat(loader.run(SPECIMENS, "uuid", true)).isEqualTo(new UUID(42, 7));
    assertThat(loom.log).containsExactly(new UUID(42, 7).toString());
  }

  @Test
  void receiversAndArgumentsArriveAndTheRealCallStillRefusesBadOnes() throws Throwable {
    hook(
        Methods.named("nextInt"),
        before(call -> loom.log.add(call.target().getClass().getSimpleName() + call.argument(0))),
        "java.util.Random",
        "java.security.SecureRandom",
        "java.util.random.RandomGenerator");
    assertThat(loader.run(SPECIMENS, "roll", 1)).isEqualTo(0);
    assertThat(loom.log).containsExactly("Random1", "SecureRandom1");
    assertThatThrownBy(() -> loader.run(SPECIMENS, "roll", -1))
        .hasMessage("bound must be positive");
  }

  @Test
  void aCallOnNullFailsInTheJvmsOwnWordsAndReachesNoHook() throws Throwable {
    hook(
        Methods.named("nextLong", "nextInt", "nextBoolean"),
        before(call -> loom.log.add(call.method())),
        "java.util.Random");
    loom.rules.add(
        Rule.onMethods(
            When.ALWAYS,
            Types.named(SPECIMENS),
            Methods.named("draw"),
            loom.source(after(call -> {}))));
    Random random = new Random();

    assertThatThrownBy(() -> loader.run(SPECIMENS, "toss", (Object) null))
        .hasMessageEndingWith("\"java.util.Random.nextBoolean()\" because \"coin\" is null");
    assertThat(loader.run(SPECIMENS, "draw", null, random, 2L))
        .isEqualTo(Specimens.draw(null, random, 2));
    assertThat(loader.run(SPECIMENS, "draw", random, null, 2L))
        .isEqualTo(Specimens.draw(random, null, 2));
    assertThat(loader.run(SPECIMENS, "draw", random, random, 2L)).isEqualTo("4 0");
    assertThat(loom.log).containsExactly("nextLong", "nextLong", "nextInt");
  }

  @Test
  void aSiteKnowsWhichOthersThisBuildHasWithoutLoadingThem() throws Throwable {
    List<CallSite> sites = new ArrayList<>();
    hook(
        Methods.named("currentTimeMillis"),
        before(call -> sites.add(call.callSite())),
        "java.lang.System");
    loader.run(SPECIMENS, "times");
    CallSite site = sites.get(0);
    assertThat(site.name()).isEqualTo(SPECIMENS + ".times");
    assertThat(List.of(".clock", "$NeverLoaded.draws", "$NeverLoaded$#.toString", "$$.any"))
        .allMatch(name -> site.exists(SPECIMENS + name));
    assertThat(List.of(".gone", ".uuid", "$NeverLoaded.drawsNot", "$Gone.draws", "$#.run"))
        .noneMatch(name -> site.exists(SPECIMENS + name));
  }

  @ParameterizedTest
  @CsvSource({
    "a/Orders2, place3, a.Orders2.place3",
    "a/Orders, lambda$place$3, a.Orders.place",
    "a/Orders, lambda$new$0, a.Orders.<init>",
    "a/Orders, lambda$7, a.Orders.lambda",
    "a/Orders$12$1Local, run, a.Orders$#$#Local.run",
    "a/Orders$$EnhancerBySpringCGLIB$$5f3a, place, a.Orders$$.place",
    "a/OrdersKt, place$lambda$2, a.OrdersKt.place",
    "a/Orders$, $anonfun$place$1, a.Orders$.place",
  })
  void generatedPartsAreNoPartOfASitesName(String type, String method, String name) {
    assertThat(SiteNames.of(type, method)).isEqualTo(name);
  }

  private void stopTheClock() {
    hook(Methods.named("currentTimeMillis"), before(call -> call.returns(42L)), "java.lang.System");
    hook(Methods.named("now"), before(call -> call.returns(Instant.EPOCH)), "java.time.Instant");
    hook(
        Methods.named("<init>").taking(),
        after(call -> call.returns(new Date(42))),
        "java.util.Date");
  }

  private void hook(Methods methods, Hook hook, String... types) {
    loom.rules.add(Rule.onCalls(Types.named(types), methods, loom.source(hook), spared));
  }
}
