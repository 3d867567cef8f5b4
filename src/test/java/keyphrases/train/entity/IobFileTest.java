package keyphrases.train.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import keyphrases.entity.EntityTypes;
import keyphrases.resource.Resources;
import keyphrases.train.entity.LabelledText.Name;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IobFileTest {
  private static List<LabelledText> read(String content) throws IOException {
    EntityTypes types = new EntityTypes(Resources.ofFileSystem(), Map.of("Date", "none"));
    BufferedReader lines = new BufferedReader(new StringReader(content.replace('|', '\n')));
    return IobFile.read("names.tsv", lines, types).texts();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann\tB-PER|Lee\tI-PER|,\tO|Rome\tB-LOC|today\tO",
        "Ann B-PER\r|Lee I-PER\r|, O\r|Rome B-LOC\r|today B-DATE\r|\r|\r|",
        "My names||token tag|Ann b-person|Lee i-person|, o|Rome B-Location|today O",
        "Ann I-PER|Lee I-PER|, O|Rome I-LOC|today I-LOCderiv",
        "Ann B-PER|Lee E-PER|, O|Rome S-LOC|today O",
        "-DOCSTART- -X- O O||Ann NNP B-NP B-PER|Lee NNP I-NP I-PER|, , O O|Rome NNP B-NP B-LOC"
            + "|today NN B-NP O",
        "# sent_id = 1|1 Ann B-PER O|2 Lee I-PER B-LOC|3 , O O|4 Rome B-LOC O|5 today O O",
        "token,tag|Ann,B-PER|Lee,I-PER|\",\",O|Rome,B-LOC|today,O|,",
        "Ann;B-PER|Lee;I-PER|,;O|Rome;B-LOC|today;O|;"
      })
  void readsTheUsualDialectsAlike(String content) throws IOException {
    List<Name> names = List.of(new Name(0, 7, "person"), new Name(9, 13, "location"));
    assertEquals(List.of(new LabelledText("Ann Lee, Rome today\n\n", names)), read(content));
  }

  @ParameterizedTest
  @CsvSource({
    "Ann B-PER|Lee PER, 'names.tsv, line 2'",
    "Ann B-PER|Lee, 'names.tsv, line 2'",
    "Ann PER|Lee PER|left O|Rome B-LOC, 'names.tsv, line 1'",
    "It is|plain text, labels no names",
    "'', labels no names"
  })
  void namesTheCauseOfAFault(String content, String message) {
    IOException e = assertThrows(IOException.class, () -> read(content));
    assertTrue(e.getMessage().contains(message), e.getMessage());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "X said \" it is n't Ann 's \" . | X said \"it isn't Ann's\".",
        "X - induced Crohn ' s ( p < 0 . 05 ) | X-induced Crohn's (p < 0.05)",
        "X is well-known - and low-cost . | X is well-known - and low-cost."
      })
  void writesTokensAsRunningText(String tokens, String text) throws IOException {
    String content = (tokens + " ").replace(" ", " O|").replaceFirst(" O", " B-PER");
    assertEquals(text + "\n\n", read(content).get(0).text());
  }

  @Test
  void keepsTheDocumentsThatAFileMarks() throws IOException {
    assertEquals(
        List.of("A\n\nB\n\n", "C\n\n"),
        read("A B-PER||B O||-DOCSTART- O||C O").stream().map(LabelledText::text).toList());
  }

  @Test
  void literalPlacesRelabelsOnlyNamesThatAreOftenPlaces() throws IOException {
    List<LabelledText> corpus = read("Peru B-LOC|Peru B-ORG|Shell B-ORG|Peru B-PER");
    assertEquals(
        List.of("location", "location", "organization", "person"),
        LiteralPlaces.relabel(corpus).get(0).names().stream().map(Name::type).toList());
  }

  @Test
  void scoresNeedTheSameTypeAndEndsAndSkipUnlabelledTypes() throws IOException {
    List<Name> found =
        List.of(new Name(0, 3, "person"), new Name(8, 12, "location"), new Name(13, 16, "gene"));
    EntityScores scores =
        new EntityScores(read("Ann B-PER|Lee I-PER|Rome B-LOC|Max B-PER"), text -> found);

    assertEquals(new EntityScores.Counts(1, 2, 3), scores.all());
    assertEquals(0.4, scores.all().score().f1(), 1e-9);
  }
}
