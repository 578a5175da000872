package dev.doorbuster.system.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Drives the Chromium on the PATH; Playwright's browser download is disabled. */
final class Chromium implements AutoCloseable {
  /** Generous, so that a loaded machine does not fail a test. */
  static final int TIMEOUT_MILLIS = 60_000;

  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private final Browser browser =
      playwright
          .chromium()
          .launch(
              new BrowserType.LaunchOptions()
                  .setExecutablePath(findExecutable())
                  .setArgs(List.of("--disable-gpu", "--disable-quic")));

  Chromium() {
    PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MILLIS);
  }

  /** Opens a page in a new browser context, which has no cookies. */
  ConsolePage openPage(String url, List<String> secrets) {
    return new ConsolePage(
        browser.newContext(new Browser.NewContextOptions().setBaseURL(url)), secrets);
  }

  @Override
  public void close() {
    playwright.close();
  }

  private static Path findExecutable() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(directory ->
            Stream.of("chromium", "chromium-browser").map(name -> Path.of(directory, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("These tests need chromium on the PATH"));
  }
}
