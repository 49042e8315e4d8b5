package dev.repeater.product;

import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium from the PATH. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  Browser() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless", "--window-size=1280,2400", "--disable-gpu", "--disable-quic");
    options.addArguments("--no-first-run", "--disable-background-networking");
    options.addArguments("--disable-component-update", "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  void open(String address) {
    driver.get(address);
  }

  void forgetSession() {
    driver.manage().deleteAllCookies();
  }

  /** Clicks a link by its text, or else an element by its selector, and waits for the next page. */
  void follow(String linkOrSelector) {
    List<WebElement> links = driver.findElements(By.linkText(linkOrSelector));
    WebElement page = find("html");
    (links.isEmpty() ? find(linkOrSelector) : links.get(0)).click();
    await()
        .atMost(Jvm.PATIENCE)
        .pollInSameThread()
        .ignoreExceptions()
        .until(
            () ->
                !find("html").equals(page)
                    && "complete".equals(driver.executeScript("return document.readyState")));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  String source() {
    return driver.getPageSource();
  }

  /** Returns the errors since the last call: failed loads, scripts and content policy breaches. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File onPath(String program) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"))
        .toFile();
  }
}
