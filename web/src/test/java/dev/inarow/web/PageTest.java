package dev.inarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Uses the page in a real browser. It leaves a screenshot of each view in {@code target/screenshots}. */
class PageTest {
    private static Server server;
    private static ChromeDriver browser;

    @BeforeAll
    static void start() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        if (Boolean.getBoolean("inarow.mandatory") || (chromium.isPresent() && driver.isPresent())) {
            ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
            options.addArguments(
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync");
            // Chromium refuses to start as root with its sandbox on.
            options.addArguments(System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of());
            browser = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(driver.orElseThrow())
                            .build(),
                    options);
            server = Server.start(0);
        }
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    @BeforeEach
    void needsABrowser() {
        assumeTrue(browser != null, "chromium and chromedriver are not on the PATH");
        emulate(1200, "light");
    }

    @AfterEach
    void leavesNoErrorInTheConsole() {
        if (browser != null) {
            assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
            server.close();
        }
    }

    @Test
    void judgesAPastedBoardTurnsItAndKeepsItInTheAddress() throws Exception {
        open("");
        await("#verdict", "X wins");
        shoot("judge");
        find("#text").sendKeys(Keys.chord(Keys.CONTROL, "a"), "| X | O |   |\n| O | X |   |\n|   |   | X |");
        await("#verdict", "X wins with a3 b2 c1");
        assertThat(browser.findElements(By.cssSelector("#judge .winning"))).hasSize(3);
        browser.navigate().refresh();
        await("#verdict", "a3 b2 c1");
        shoot("judge-tictactoe");

        find("[data-view=how]").click();
        await("#turn-text", "At 135° the falling lines are rows. One has 3 in a row");
        await("#sum", "0b100010001");
        find("#angle").sendKeys(Keys.HOME, Keys.ARROW_RIGHT.toString().repeat(45));
        await("#turn-text", "At 45° the rising lines are rows. None");
        assertThat(browser.findElements(By.cssSelector("#turn-rows li"))).hasSize(5);
        open("view=how");
        await("#turn-text", "One has 4 in a row");
        shoot("how");
    }

    @Test
    void clicksPiecesAndChangesAnAssumption() throws Exception {
        open("");
        find("[data-game=connect4]").click();
        await("#verdict", "X is to move");
        find("#judge [data-cell=d5]").click();
        await("#verdict", "O is to move");
        find("[name=brush][value=O]").click();
        find("#judge [data-cell=a3]").click();
        await("#findings", "a3 floats");
        shoot("judge-problem");
        open("text=XO.%2F...%2F...");
        await("#verdict", "X is to move");
        find("#assumed li:last-child button").click();
        browser.switchTo().activeElement().sendKeys("O");
        await("#verdict", "O is to move");
    }

    @Test
    void stepsThroughAFileAndKeepsItsTextAsText(@TempDir Path folder) throws Exception {
        open("text=" + URLEncoder.encode("x,x,x,o,o,b,b,b,b,<img/src=x>", UTF_8));
        await("#findings", "<img/src=x>");
        assertThat(browser.findElements(By.cssSelector("main img"))).isEmpty();
        find("#file")
                .sendKeys(Files.writeString(
                                folder.resolve("game.sgf"),
                                "(;RU[renju];B[fh];W[gg];B[gh];W[ig];B[hj];W[jj];B[hi];W[fj];B[hh])")
                        .toString());
        await("#verdict", "double-three");
        find("#step-back").click();
        await("#findings", "h8 (double-three)");
        shoot("judge-renju");
    }

    @Test
    void twoPeoplePlayToTheEndAndSeeTheMistake() throws Exception {
        open("view=play&play-game=tictactoe&opponent=human");
        List<String> moves = List.of("b2", "b3", "a1", "c3", "a3", "a2", "c1");
        for (int i = 0; i < moves.size(); i++) {
            await("#turn", "XO".charAt(i % 2) + " is to move");
            find("#play [data-cell=" + moves.get(i) + "]").click();
        }
        await("#turn", "X wins on move 7");
        await("#mistakes", "Move 2: O played b3 and threw away a draw");
        shoot("play-review");
        find("#undo").click();
        await("#turn", "X is to move");
    }

    @Test
    void losesToThePerfectComputerByKeyboard() throws Exception {
        open("view=play&opponent=perfect&seat=second&hints=on&moves=d1+d2+d3+c1");
        await("#hint", "X wins in");
        shoot("play");
        for (int moves = 5; !await("#turn", "Your move", "wins").contains("wins"); moves += 2) {
            await("#hint", "wins in");
            find("#play .hinted").sendKeys(Keys.ENTER);
            String played = "#moves li:nth-child(" + (moves + 2) + ")";
            await(played, "");
        }
        await("#turn", "X wins on move");
    }

    private static void open(String state) {
        browser.get("about:blank");
        browser.get(server.url() + "#" + state);
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    /** Waits until an element shows one of some texts, and returns what it shows. */
    private static String await(String selector, String... wanted) throws InterruptedException {
        String shown = null;
        for (int i = 0; i < 600; i++) {
            shown = (String)
                    browser.executeScript("return document.querySelector(arguments[0])?.textContent", selector);
            if (shown != null && Stream.of(wanted).anyMatch(shown::contains)) {
                return shown;
            }
            Thread.sleep(50);
        }
        throw new AssertionError(selector + " shows '" + shown + "', not " + List.of(wanted));
    }

    private static void emulate(int width, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", width > 500 ? 900 : 1300, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    private static void shoot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target/screenshots"));
        emulate(375, "dark");
        assertThat((Boolean) browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .as("%s fits a phone", name)
                .isTrue();
        Files.write(folder.resolve(name + "-phone.png"), browser.getScreenshotAs(OutputType.BYTES));
        emulate(1200, "light");
        Files.write(folder.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }
}
