package keyphrases.extract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyphrases.settings.SettingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists of words and phrases, as people type them and as spreadsheets save them. */
class ListFilesTest {
  private static final String TEXT = "It is a wind turbine in Zürich, near the harbour.";

  private static List<String> phrases(String setting, String file, String text) {
    String algorithm = setting.equals("knownPhrases") ? "kea " : "tfidf ";
    return Configset.extractor(algorithm + setting + "=list.txt", "list.txt", file)
        .extract(text)
        .stream()
        .map(Keyphrase::phrase)
        .sorted()
        .toList();
  }

  private static void assertRefused(String setting, String file, String message) {
    String actual =
        assertThrows(SettingException.class, () -> phrases(setting, file, TEXT)).getMessage();
    assertTrue(actual.startsWith("list.txt") && actual.contains(message), actual);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wind turbine\nZürich",
        "\uFEFFwind turbine\r\n\r\n  Zürich  \r\n",
        "wind turbine\r\uFEFFZürich\r",
        "\"wind turbine\"\n \"Zürich\" \n",
        "wind turbine;;\n;;\n\"Zürich\",\t\n",
        "- wind turbine\n• Zürich",
        "1. wind turbine\n2) Zürich",
        "* wind turbine\n1. Zürich",
        "wind\u00A0turbine\nZu\u0308rich",
        "# harbour\nwind turbine # not the harbour\n | harbour\nZürich   | has a harbour"
      })
  void onePhraseOnALine(String file) {
    assertEquals(List.of("harbour"), phrases("stopwords", file, TEXT));
    assertEquals(List.of("harbour"), phrases("blocked", file, TEXT));
    assertEquals(List.of("Zürich", "wind turbine"), phrases("vocabulary", file, TEXT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wind turbine, Zürich",
        "wind turbine,17\nZürich,18",
        "x\ty\nwind turbine\tZürich"
      })
  void severalOnALine(String file) {
    assertEquals(List.of("harbour"), phrases("stopwords", file, TEXT));
    assertEquals(List.of("harbour"), phrases("blocked", file, TEXT));
    assertRefused("vocabulary", file, "line 1: expected one phrase on a line, but found 2");
  }

  @Test
  void aHeadingMayHoldACommaOrASharp() {
    assertEquals(
        List.of("2,4-D", "C#", "Washington, D.C."),
        phrases(
            "vocabulary", "Washington, D.C.\n2,4-D\nC#", "C# and 2,4-D in Washington, D.C. today"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "windmill, wind turbine",
        "\"windmill\";\"wind turbine\";;",
        "windmill\tWind-Turbines",
        "wind turbine, mill\\, wind => windmill",
        "wind turbine => mill\nmill => rotor\nrotor => windmill\nwindmill => wind turbine"
      })
  void synonyms(String file) {
    assertEquals(List.of("Zürich", "harbour", "windmill"), phrases("synonyms", file, TEXT));
  }

  @Test
  void aQuotedSynonymKeepsItsCommaAndQuotes() {
    assertEquals(
        List.of("Zürich, \"ZH\""),
        phrases("synonyms", "\"Zürich, \"\"ZH\"\"\",Zürich", "in Zürich"));
  }

  @Test
  void aNumberMayBelongToAPhrase() {
    String text = "He saw 1. FC Köln, Apollo 11, a 737 MAX and the 2008 crisis.";
    assertEquals(List.of("Apollo 11"), phrases("vocabulary", "Apollo 11\nApollo 12", text));
    assertEquals(List.of("2008 crisis"), phrases("vocabulary", "2008 crisis\n1929 crash", text));
    assertEquals(
        List.of("737 MAX"), phrases("vocabulary", "\"737 MAX\"\n\"787 Dreamliner\"", text));
    assertEquals(
        List.of("1. FC Köln"),
        phrases("language=de vocabulary", "1. FC Köln\nHertha BSC", "Heute siegt der 1. FC Köln."));
    assertRefused("vocabulary", "1. FC Köln\n1. FC Union", "line 1: delete the number, or put");
  }

  @Test
  void aHeadingMatchesWithoutItsQualifierAndInTheTextsOrder() {
    assertEquals(
        List.of("Control, Rent", "Harbour ferries (Transport)", "Java", "Solar farms"),
        phrases(
            "vocabulary",
            """
            Harbour ferries (Transport)
            Control, Rent
            Solar farms
            Java (Island)
            Java
            Mercury (Planet)
            Mercury (Element)
            """,
            "A harbour ferry, rent control, a solar farm, Java and mercury."));
    assertEquals(List.of("Zürich", "harbour"), phrases("blocked", "Wind turbines (Energy)", TEXT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wind turbine|101\nZürich|102",
        "101 wind turbine\n102 Zürich",
        "wind turbine (101)\nZürich (102)",
        "Q42: wind turbine\nQ72: Zürich",
        "N.05.05  wind turbine\nN.05.06  Zürich",
        "<http://example.org/1> wind turbine\n<http://example.org/2> Zürich"
      })
  void idsAreRefused(String file) {
    for (String setting : List.of("vocabulary", "blocked", "knownPhrases")) {
      assertRefused(setting, file, "line 1: most lines hold an id");
    }
  }

  @Test
  void aVocabularyHasOneColumn() {
    assertRefused("vocabulary", "harbour ferry, 101\nrent control, 102", "line 1: most lines hold");
    assertRefused("vocabulary", "101, harbour ferry\n102, rent control", "line 1: most lines hold");
    assertRefused("vocabulary", "ferry, approved\nrent, approved", "most lines end in a remark");
    assertRefused("vocabulary", "<http://example.org/1>\tferry", "expected one phrase on a line");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @prefix skos: <http://example.org/> .\\n:a skos:prefLabel "harbour" . | Turtle
          PREFIX skos: <http://example.org/>                                  | Turtle
          <http://example.org/a> a skos:Concept .                             | Turtle
          <http://example.org/a> <http://example.org/label> "harbour" .       | Turtle
          <?xml version="1.0"?>\\n<terms/>                                    | XML
          <rdf:RDF\\n  xmlns:rdf="http://example.org/">\\n</rdf:RDF>          | XML
          <term>harbour</term>                                                | XML
          ["harbour", "ferry"]                                                | JSON
          [\\n"harbour",\\n"ferry"\\n]                                        | JSON
          {"label": "harbour"}\\n{"label": "ferry"}                           | JSON
          """)
  void otherFormatsAreRefused(String file, String format) {
    for (String setting :
        List.of("vocabulary", "blocked", "knownPhrases", "synonyms", "stopwords")) {
      assertRefused(
          setting,
          file.replace("\\n", "\n"),
          "line 1: expected plain text with a phrase on each line, but found " + format);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ferry service,harbour ferry,approved\nrent cap,rent control,approved\nsolar park,solar farm,approved",
        "ferry, boat, approved\nrent, lease, approved\npark, farm, approved",
        "ferry;boat;approved\nrent;lease;pending\npark;farm;field;approved",
        "ferry\tapproved\tboat\nrent\tapproved\tlease",
        "approved,ferry,boat\napproved,rent,lease\napproved,park,farm",
        "ferry,approved\nrent,approved\npark,approved"
      })
  void aStatusColumnIsNoSynonym(String file) {
    assertRefused("synonyms", file, "line 1: 'approved' makes one concept of several lines");
  }

  @Test
  void anIdIsNotShownForItsSynonyms() {
    assertRefused("synonyms", "101,ferry,boat\n102,rent,lease", "line 1: most lines would show");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "windmill,mill,rotor\nmill,wind turbine,vane",
        "windmill, rotor\nwindmill, wind turbine\nwindmill, mill",
        "wind turbine, rotor, mill\nwindmill, vane, mill",
        "wind turbine, mill\nrotor, mill\nwindmill, mill"
      })
  void linesThatShareAPhraseAreOneConcept(String file) {
    assertEquals(List.of("Zürich", "harbour", "windmill"), phrases("synonyms", file, TEXT));
  }

  @ParameterizedTest
  @CsvSource({
    "IT, 'It is late, and we sell it.', We sell IT to banks.",
    "WHO, Who is the man who left?, He left the WHO in May.",
    "US, They told us.,  They told the U.S. about it.",
    "AIDS, They sell aids for hearing., They treat Aids in the city.",
    "LED, She led the way., She sells LEDs in the city.",
    "IT support, Does it support us?, We need IT Support here.",
    "US aid, They gave us aid., They cut US-aid again."
  })
  void anAcronymIsNotTheWordThatItResembles(String entry, String word, String acronym) {
    assertEquals(List.of(), phrases("vocabulary", entry, word));
    assertEquals(List.of(entry), phrases("vocabulary", entry, acronym));
  }

  @Test
  void everyListTellsAnAcronymFromAWord() {
    String text = "The ice is thin, and the ICE is late.";
    assertEquals(List.of("ice"), phrases("blocked", "ICE", text));
    assertEquals(List.of("ice"), phrases("stopwords", "ICE", text));
    assertEquals(List.of("express", "ice"), phrases("synonyms", "express, ICE", text));
    assertEquals(List.of("ICE", "Ice"), phrases("vocabulary", "Ice\nICE", text));
    assertEquals(List.of("ice"), phrases("vocabulary", "ice", text));
    assertEquals(List.of(), phrases("blocked", "ice", text));
  }

  @Test
  void capitalsThatNoListNamesMayBeEmphasis() {
    assertEquals(
        List.of("fake news"),
        phrases("blocked", "ICE", "It is fake news. It is all FAKE NEWS to me."));
  }

  @Test
  void aKnownAcronymRaisesOnlyItself() {
    KeyphraseExtractor plain = Configset.extractor("kea", "list.txt", "");
    KeyphraseExtractor knowing =
        Configset.extractor("kea knownPhrases=list.txt", "list.txt", "ICE");
    String word = "The ice is thin near the harbour.";
    String acronym = "The ICE is late at the station.";

    assertEquals(plain.extract(word), knowing.extract(word));
    assertNotEquals(plain.extract(acronym), knowing.extract(acronym));
  }

  @Test
  void capitalsThatMarkNoAcronymMatchAnyCase() {
    String text = "It has coal and a wind farm for Nato, who aids the harbour.";
    assertEquals(List.of("NATO", "WIND FARM"), phrases("vocabulary", "NATO\nWIND FARM", text));
    assertEquals(
        List.of("COAL", "HARBOUR"), phrases("vocabulary", "AIDS\nCOAL\nHARBOUR\nWHO", text));
  }

  @Test
  void whatCannotBeReadIsNamed() {
    assertRefused("vocabulary", "# Nothing yet\n;;\n", "without any phrase");
    assertRefused("blocked", "harbour\n\n\"wind\nturbine\"", "line 3: a quote is not closed");
    assertRefused("blocked", "long ".repeat(300), "line 1: a phrase has over 1000 characters");
    assertRefused("synonyms", "a => b, c", "line 1: one phrase must follow =>");
    assertRefused("stopwords", "w\0i\0n\0d\0", "not UTF-8");
  }
}
