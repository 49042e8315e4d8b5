package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

@Tag("browser")
@ExtendWith(OpenDemo.Shared.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PagesTest {
  private final Browser browser = new Browser();
  private final OpenDemo demo;

  PagesTest(OpenDemo demo) {
    this.demo = demo;
  }

  @BeforeEach
  void logIn() {
    browser.forgetSession();
    browser.open(demo.repeater("login").exits(0).out().strip());
  }

  @AfterEach
  void everythingLoadedWithinTheContentPolicy() {
    assertThat(browser.errors()).isEmpty();
  }

  @AfterAll
  void closeBrowser() {
    browser.close();
  }

  @Test
  void theDemosLinkLogsInOnceAndLeadsFromTheRunToTheFirstDivergence() {
    browser.forgetSession();
    browser.open(demo.loginLink());

    assertThat(browser.text("h1")).isEqualToNormalizingWhitespace("Run on build 1.1 failed");
    assertThat(browser.texts(".group")).hasSize(3);
    assertThat(browser.texts(".group td")).containsSequence("body.shipping", "0.00", "4.90");

    browser.follow("11 recordings");
    assertThat(browser.texts("#results tbody a"))
        .hasSize(11)
        .containsOnly("POST /orders/{id}/payment");

    browser.follow("#results tbody a");
    assertThat(browser.text(".finding"))
        .containsIgnoringCase("first divergence")
        .contains("Loyalty");
    assertThat(browser.text("#recorded .diverged")).contains("UPDATE customers");
    assertThat(browser.text("#replayed .diverged")).contains("UPDATE customers", "changed");
    assertThat(browser.source()).doesNotContain("4111111111111111", "5555555555554444");

    browser.forgetSession();
    browser.open(demo.loginLink());
    assertThat(browser.text(".alert")).contains("has been used");
  }

  @Test
  void recordingsArePagedAndFilteredByEndpoint() {
    browser.follow("shop");
    List<String> firstPage = browser.texts("#recordings tbody tr");
    assertThat(browser.text("#agents")).contains("Build 1.0", "Build 1.1");

    browser.follow("Next page");
    assertThat(browser.texts("#recordings tbody tr")).hasSize(25).isNotEqualTo(firstPage);

    browser.follow("#endpoints a[href$=quotes]");
    assertThat(browser.texts("#recordings tbody a")).hasSize(13).containsOnly("POST /quotes");
  }

  @Test
  void recordedMarkupStaysTextAndPersonalDataIsMasked() {
    open("/apps/shop/recordings/" + demo.newest("POST /customers"));

    assertThat(browser.text("#entry")).contains(OpenDemo.MARKUP);
    assertThat(browser.texts("#calls th")).contains("NAME", "EMAIL");
    assertThat(browser.texts("#calls td")).anyMatch(cell -> cell.startsWith(OpenDemo.MARKUP));
    assertThat(browser.texts("#planted, main script")).isEmpty();
    assertThat(browser.source()).doesNotContain(OpenDemo.EMAIL);
  }

  @Test
  void aButtonStartsARunWhosePageFollowsItToItsVerdict() {
    open("/apps/shop/recordings/" + demo.newest(OpenDemo.STATEMENT));
    browser.find("option[value='1.1']").click();
    browser.follow("#replay");
    awaitText("h1", "failed");

    browser.follow("Open example");
    assertThat(browser.texts(".finding td")).containsExactly("body.spent", "0.00", "5.94");
    assertThat(browser.source()).contains("&lt;img id=planted").doesNotContain("<img id=");

    browser.follow("Runs");
    browser.follow("#replay");
    awaitText("h1", "passed");
    assertThat(browser.texts("#totals .h1")).startsWith("" + demo.total(), "" + demo.total());
  }

  @Test
  void aTokenLogsInToThePageThatWasAskedForAndLoggingOutEndsTheSession() {
    browser.follow("form[action='/logout'] button");
    open("/apps/shop/runs");
    browser.find("#token").sendKeys(demo.token());
    browser.follow("button");
    assertThat(browser.text("h1")).isEqualTo("Runs");

    browser.follow("form[action='/logout'] button");
    browser.find("#token").sendKeys("wrong");
    browser.follow("button");
    assertThat(browser.text(".alert")).contains("not an admin token");

    browser.find("#token").sendKeys(demo.token());
    browser.follow("button");
    assertThat(browser.text("main")).contains("shop", "-javaagent:", demo.address());
  }

  @Test
  void aWrongAddressGetsAPageThatSaysWhatIsMissing() {
    open("/apps/%3Cb%3Eshop");
    assertThat(browser.text("main")).contains("404", "no app named '<b>shop'");

    open("/apps/shop/recordings/nothing");
    assertThat(browser.text("main")).contains("no such recording");

    open("/nothing");
    assertThat(browser.text("main")).contains("no page at this address");
    assertThat(browser.errors()).allMatch(error -> error.contains("404"));
  }

  private void open(String path) {
    browser.open(demo.address() + path);
  }

  private void awaitText(String selector, String text) {
    await()
        .atMost(Jvm.PATIENCE)
        .ignoreExceptions()
        .until(() -> browser.text(selector).contains(text));
  }
}
