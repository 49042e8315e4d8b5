package dev.repeater.product;

import static dev.repeater.product.Installation.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Api;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Settings, commands and the doctor, with the real server, command, agent and browser. */
@Tag("browser")
class OperatingTest {
  @TempDir static Path folder;
  private static Installation here;

  @BeforeAll
  static void startServer() {
    here = new Installation(folder.resolve("data"));
  }

  @AfterAll
  static void stopServer() {
    here.close();
  }

  private static Shop shop(String options) {
    return new Shop(here.server().attach(Jvm.jar(Shop.JAR), options));
  }

  private static void awaitDoctor(String app, int exitCode, String... words) {
    eventually()
        .untilAsserted(
            () ->
                assertThat(here.repeater("doctor --app " + app).exits(exitCode).out())
                    .contains(words));
  }

  /** Batches are stored in order, so anything recorded by mistake earlier would be counted too. */
  private static void awaitExactly(Api api, long recordings) {
    api.awaitRecordings(recordings);
    assertThat(api.recordings()).isEqualTo(recordings);
  }

  @Test
  void anOperatorTakesOneProcessFromStandbyToUninstalledWithNoRestart() {
    Api api = new Api(here.server(), "life");
    here.repeater("settings --app life --sample all --exclude /products").exits(0);
    try (Shop shop = shop("app=life,standby=true")) {
      awaitDoctor("life", 1, "in standby", "pid " + shop.pid());
      assertThat(here.repeater("agents start --app life").exits(0).out())
          .contains("1 of 1 agent started");
      shop.browse(3);
      awaitDoctor("life", 1, "only calls that are excluded");
      assertThat(here.repeater("replay --app life").error())
          .contains("Nothing was recorded", "only calls that are excluded");

      assertThat(here.repeater("settings --app life --remove-exclude /products").exits(0).err())
          .contains("Saved");
      eventually().until(() -> api.get("/agents").at("/items/0/settingsApplied").asBoolean());
      shop.browse(20);
      awaitExactly(api, 20);
      awaitDoctor("life", 0, "sampling all", "jdbc active", "HEALTHY: 0 problems");

      here.repeater("settings --app life --sample none").exits(0);
      awaitDoctor("life", 1, "sampling turned off");
      shop.browse(4);
      here.repeater("settings --app life --rule", "GET /products=all").exits(0);
      here.repeater("agents freeze --app life").exits(0);
      shop.browse(4);
      awaitDoctor("life", 1, "The app is frozen");
      here.repeater("agents --app life resume").exits(0);

      String instance = api.get("/agents").at("/items/0/instance").asText();
      here.repeater("agents freeze --app life --instance", instance).exits(0);
      shop.browse(4);
      here.repeater("agents resume --app life --instance", instance).exits(0);
      shop.browse(2);
      awaitExactly(api, 22);

      assertThat(here.repeater("agents uninstall --app life").exits(0).out())
          .contains("1 of 1 agent uninstalled");
      shop.browse(1);
      awaitDoctor("life", 1, "No agent is connected");
    }
  }

  @Test
  void thePagesDiagnoseSetAndCommandAndARunNamesAnotherTimeZone() {
    Api api = new Api(here.server(), "paged");
    try (Shop shop = shop("app=paged,sample=none");
        Browser browser = here.browse("/apps/paged/agents")) {
      eventually()
          .untilAsserted(
              () -> {
                browser.follow("Agents");
                assertThat(browser.text("#findings")).contains("sampling turned off");
              });

      browser.follow("Settings");
      browser.find("#sample").sendKeys("all");
      browser.find("#exclude").sendKeys("/admin/**");
      browser.follow("#save");
      assertThat(browser.text("#notice")).isEqualTo("Saved as revision 1.");
      eventually()
          .ignoreExceptions()
          .until(() -> browser.text("#applied").contains("applied by 1 of 1"));
      shop.browse(2);
      awaitExactly(api, 2);

      browser.follow("Agents");
      browser.follow("#list tbody a");
      assertThat(browser.text("#status"))
          .contains(Long.toString(shop.pid()), "revision 1, the latest");
      browser.follow("[value=FREEZE]");
      assertThat(browser.text("h1")).contains("frozen");
      browser.follow("[value=RESUME]");
      assertThat(browser.text("h1")).contains("active");
      browser.find(".confirm summary").click();
      browser.follow("[value=UNINSTALL]");
      assertThat(browser.text("#notice"))
          .isEqualTo("1 of 1 agent obeyed the command to uninstall.");
      assertThat(browser.errors()).isEmpty();

      browser.follow("Settings");
      browser.find("#allow").sendKeys("cache.test");
      here.repeater("settings --app paged --include /**").exits(0);
      browser.follow("#save");
      assertThat(browser.text("#notice")).contains("Nothing was saved");
      assertThat(browser.text("#allow")).isEqualTo("cache.test");
    }
    try (Shop replaying =
        new Shop(
            here.server()
                .attach(
                    Jvm.jar(Shop.JAR).flags("-Duser.timezone=Pacific/Chatham"),
                    "app=paged,mode=replay"))) {
      assertThat(here.repeater("replay --app paged --wait 180").err())
          .contains("Warning: The replaying JVM has time zone Pacific/Chatham");
      awaitDoctor("paged", 1, "Pacific/Chatham", "pid " + replaying.pid());
      assertThat(
              here.repeater(
                      "agents freeze --app paged --instance",
                      api.get("/agents").at("/items/0/instance").asText())
                  .error())
          .contains("replay mode");
    }
  }

  @Test
  void settingsTravelThroughAFileAndAWrongOneChangesNothing() throws IOException {
    Path file = folder.resolve("my settings.json");
    here.repeater(
            "settings --app source --sample 5% --rule /hot/**=1/min --exclude /tea/** --allow cache.test:6379 --default-excludes false --to",
            file.toString())
        .exits(0);
    String written = Files.readString(file);
    assertThat(written).doesNotContain("revision", "frozen");

    Files.writeString(file, "\ufeff" + written.replace("\n", "\r\n"));
    here.repeater("settings --app copy --from", file.toString()).exits(0);
    assertThat(here.repeater("settings --app copy --from", file.toString()).exits(0).err())
        .contains("Nothing has changed");

    Files.writeString(file, written.replace("5%", "often"));
    assertThat(here.repeater("settings --app copy --from", file.toString()).error())
        .contains("my settings.json: sample: 'often'");
    assertThat(here.repeater("settings --app copy --json").json())
        .isEqualTo(here.repeater("settings --app source --json").json());
  }

  @Test
  void theDoctorTellsAnUnhealthyAppFromNotBeingAbleToRun() {
    assertThat(
            here.repeater("doctor --app nobody --json")
                .exits(1)
                .json()
                .get("healthy")
                .getAsBoolean())
        .isFalse();
    assertThat(
            Installation.start(here.server().address(), "rpt_wrong", "doctor", "--app=nobody")
                .error())
        .contains("does not accept the token");
  }
}
