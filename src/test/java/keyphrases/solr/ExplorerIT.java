package keyphrases.solr;

import static keyphrases.solr.Samples.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.solr.security.Sha256AuthenticationProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * The explorer page in a browser, behind Basic authentication. Where a stock distribution is named,
 * it serves the page from the packaged JAR, under its content security policy.
 */
@EnabledIf("keyphrases.solr.Browser#isInstalled")
class ExplorerIT {
  private static final String FACETS = "#phrases a span:first-child";
  private static final String TITLES = "#hits h3 a";

  private static final String ODD_ID = "\"a\" {!b} ${c} <i>&#%";
  private static final String ODD_TITLE = "<img src=x onerror=\"document.title='run'\"> Coral reef";
  private static final String ODD_TEXT =
      "😀 <script>document.title='run'</script><b>" + Samples.CORAL + "</b>";
  private static final String ODD_PHRASE = "{!x} \"y\" ${z} <u>";

  private static StockSolr stock;
  private static String url;
  private static Browser browser;

  @BeforeAll
  static void start(@TempDir Path stockHome, @EmbeddedSolr Callable<TestSolr> embedded)
      throws Exception {
    TestCollection odd;
    if (StockSolr.isAvailable()) {
      addReader(stockHome);
      stock = StockSolr.standalone(stockHome, "-XX:TieredStopAtLevel=1");
      url = stock.url();
      SampleArchive.addTo(stock.create("news", new TestConfig()));
      odd = stock.create("odd", oddConfig());
    } else {
      TestSolr solr = embedded.call();
      addReader(solr.home());
      solr.nodes().get(0).getCoreContainer().securityNodeChanged();
      url = solr.url();
      SampleArchive.addTo(solr.create("news", new TestConfig()));
      odd = solr.create("odd", oddConfig());
    }
    odd.add(
        List.of(
            Map.of(
                "id",
                ODD_ID,
                "title",
                ODD_TITLE,
                "text",
                List.of("First value.", ODD_TEXT),
                "pin_s",
                ODD_PHRASE),
            Map.of("id", "constructor", "text", Samples.WIND),
            Map.of("id", "embargoed", "text", Samples.CORAL + Samples.BANK, "category", "hidden")));
    new TestCollection(url)
        .postJson("/admin/authentication", Map.of("set-property", Map.of("blockUnknown", true)));
    browser = new Browser();
    // The browser remembers this as it would an answer to its password dialog.
    browser.open(url.replace("://", "://reader:secret@") + "/news/keyphrases/ui");
    assertEquals("64 articles", browser.text("#total"));
  }

  private static void addReader(Path home) throws IOException {
    Files.writeString(
        home.resolve("security.json"),
        """
        {"authentication":
          {"class": "solr.BasicAuthPlugin", "blockUnknown": false, "credentials": {"reader": "%s"}}}
        """
            .formatted(Sha256AuthenticationProvider.getSaltedHashedValue("secret")));
  }

  /** No dates, editors' phrases, and a search handler that hides some articles. */
  private static TestConfig oddConfig() {
    return new TestConfig()
        .setting("pinField", "pin_s")
        .replaceInSchema("<field name=\"date\"[^>]*>", "")
        .replaceInConfig(
            "</requestHandler>",
            "<lst name='appends'><str name='fq'>-category:hidden</str></lst></requestHandler>");
  }

  @AfterAll
  static void stop() throws Exception {
    try (AutoCloseable unused = stock) {
      if (browser != null) {
        browser.close();
      }
    }
  }

  @AfterEach
  void nothingFailedOrCameFromElsewhere() {
    assertEquals(List.of(), browser.complaints());
    assertEquals(List.of(), browser.texts(".error"));
    List<String> fetched =
        browser.strings("performance.getEntriesByType('resource').map(r => r.name)");
    assertFalse(fetched.isEmpty());
    assertEquals(List.of(), fetched.stream().filter(address -> !address.startsWith(url)).toList());
  }

  private static void open(String core, String fragment) {
    browser.open(url + "/" + core + "/keyphrases/ui#" + fragment);
  }

  private static int total() {
    return Integer.parseInt(browser.text("#total").replaceAll("\\D", ""));
  }

  @Test
  void isGuardedAsSolrIs() {
    TestCollection anonymous = new TestCollection(url + "/news");
    assertEquals(
        401,
        assertThrows(TestCollection.Refusal.class, () -> anonymous.get("/keyphrases/ui")).status);
    open("news", "");
    String policy =
        (String)
            browser.script(
                "return fetch('ui').then(r => r.headers.get('Content-Security-Policy') ?? '')");
    assertEquals(StockSolr.isAvailable(), policy.contains("script-src 'self';"));
  }

  @Test
  void servesNoOtherFile() {
    open("news", "");
    for (String asset : List.of("../ExplorerHandler.class", "solrconfig.xml")) {
      assertEquals(
          400L,
          browser.script("return fetch('ui?asset=' + arguments[0]).then(r => r.status)", asset));
    }
    assertEquals(2, browser.complaints().size());
  }

  @Test
  void aFacetNarrowsToItsCountAndTheUrlKeepsTheState() throws IOException {
    open("news", "");
    browser.screenshot("start");
    int promised =
        Integer.parseInt(
            browser.texts("#phrases .count").get(browser.texts(FACETS).indexOf("bird flu")));
    browser.click(FACETS, "bird flu");
    assertEquals(promised, total());
    assertHas("bird flu", browser.texts("#hits .prose mark.chosen"));
    List<String> titles = browser.texts(TITLES);

    browser.open(browser.url());
    assertEquals(titles, browser.texts(TITLES));
    browser.click("#hits .chip", "bird flu ×");
    assertEquals(SampleArchive.SIZE, total());
    browser.back();
    assertEquals(titles, browser.texts(TITLES));
  }

  @Test
  void plotsAPhraseByMonth() {
    open("news", "phrase=bird+flu");
    List<String> bars =
        browser.strings("[...document.querySelectorAll('.bars div')].map(bar => bar.title)");
    assertEquals(12, bars.size());
    assertEquals(List.of("Sep 2025: 0", "Oct 2025: 1"), bars.subList(8, 10));
    assertEquals(
        total(), bars.stream().mapToInt(bar -> Integer.parseInt(bar.replaceAll(".*: ", ""))).sum());
  }

  @Test
  void ranksPhrasesInThreeWays() {
    open("news", "q=grid");
    List<String> frequent = browser.texts(FACETS);
    browser.click("#rankings a", "Distinctive");
    assertHas("battery storage", browser.texts(FACETS));
    assertNotEquals(frequent, browser.texts(FACETS));
    open("news", "rank=emerging");
    assertHas("bird flu", browser.texts(FACETS).subList(0, 2));
  }

  @Test
  void pagesThroughHits() {
    open("news", "");
    List<String> first = browser.texts(TITLES);
    browser.click(".pages a", "Next");
    assertEquals(10, browser.texts(TITLES).size());
    assertTrue(Collections.disjoint(first, browser.texts(TITLES)));
    open("news", "q=nosuchword");
    assertEquals(0, total());
  }

  @Test
  void showsRelatedArticlesWithWhatTheyShare() throws IOException {
    open("news", "q=grid");
    browser.click(TITLES, "Battery storage steadies the power grid on a cold evening");
    browser.script("scrollTo(0, 0)");
    browser.screenshot("explorer");
    List<String> shared = browser.texts("#related .chip");
    assertHas("battery storage", shared);
    assertTrue(browser.texts("#article .chip").containsAll(shared));

    String next = browser.texts("#related h3").get(0);
    browser.click("#related h3 a", next);
    assertEquals(next, browser.text("#article h3"));
  }

  @Test
  void worksFromTheKeyboard() {
    open("news", "");
    browser.press("/", "flu", Keys.ENTER);
    assertEquals(8, total());

    tabTo("#phrases a");
    String phrase = browser.text(":focus span:first-child");
    browser.press(Keys.ENTER);
    assertEquals(phrase + " ×", browser.text("#total + .chip"));

    tabTo(TITLES);
    String title = browser.text(":focus");
    browser.press(Keys.ENTER);
    assertEquals(title, browser.text("#reader:focus #article h3"));
    browser.press(Keys.ESCAPE);
    assertEquals(1, browser.texts("#reader[hidden]").size());
    assertEquals(title, browser.text(":focus"));
  }

  private static void tabTo(String selector) {
    for (int presses = 0; browser.texts(selector + ":focus").isEmpty(); presses++) {
      assertTrue(presses < 40, "Tab does not reach " + selector);
      browser.press(Keys.TAB);
    }
  }

  @Test
  void findsThePhrasesOfAPastedText() throws IOException {
    open("news", "");
    browser.click("#tabs a", "Paste a text");
    browser.click("#pasted", "");
    browser.press(Samples.BANK, Keys.TAB, Keys.ENTER);
    browser.screenshot("paste");
    assertHas("interest rate", browser.texts("#pasted-phrases mark"));
    assertEquals(Samples.BANK, browser.text("#pasted-phrases .prose"));
    assertHas("interest rate", browser.texts("#pasted-related .chip"));
    assertFalse(browser.url().contains("borrowers"));
  }

  @Test
  void markupAndQuerySyntaxStayText() throws IOException {
    open("odd", "");
    browser.click(FACETS, ODD_PHRASE);
    browser.click(TITLES, ODD_TITLE);
    browser.screenshot("markup");
    assertEquals(1, total());
    assertEquals(List.of("First value.", ODD_TEXT), browser.texts("#full-text .prose"));
    assertHas("coral reef", browser.texts("#full-text mark"));
    assertEquals(List.of(), browser.texts("main :is(img, script, b, u, i)"));

    open("odd", "");
    browser.press("/", "{!lucene}*:* ${x} \"(", Keys.ENTER);
    assertEquals(0, total());
  }

  @Test
  void needsNoTitlesOrDatesAndShowsNothingThatTheHandlerHides() {
    open("odd", "");
    assertEquals(List.of(ODD_TITLE, "constructor"), browser.texts(TITLES));
    assertEquals(List.of("Frequent", "Distinctive"), browser.texts("#rankings a"));
    assertFalse(browser.texts(FACETS).contains("interest rate"));
    browser.click(TITLES, ODD_TITLE);
    assertFalse(browser.texts("#related h3").contains("embargoed"));
    open("odd", "article=embargoed");
    assertEquals("No article has this id.", browser.text("#article .note"));
  }
}
