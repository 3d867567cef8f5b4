package keyphrases;

import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import keyphrases.util.Internal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What users may rely on is what the manual lists, and it leads them to nothing else. */
class ApiTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(keyphrases\\.[a-z.]+)` \\|(.*)$");
  private static final Pattern TYPE = Pattern.compile("`([A-Z]\\w+)`");

  private static JavaClasses classes;

  @BeforeAll
  static void readClasses() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    classes = new ClassFileImporter().importPath(Path.of("target/classes"));
  }

  private static boolean isApi(JavaClass type) {
    return type.getModifiers().contains(PUBLIC)
        && !type.isAnnotatedWith(Internal.class)
        && !type.getPackage().isAnnotatedWith(Internal.class)
        && type.getEnclosingClass().map(ApiTest::isApi).orElse(true);
  }

  @Test
  void theManualListsEveryPublicTypeThatIsNotInternal() throws IOException {
    Set<String> listed = new TreeSet<>();
    for (MatchResult row :
        ROW.matcher(Files.readString(Path.of("docs/java.md"))).results().toList()) {
      TYPE.matcher(row.group(2))
          .results()
          .forEach(type -> listed.add(row.group(1) + "." + type.group(1)));
    }
    Set<String> found = new TreeSet<>();
    classes.stream()
        .filter(type -> type.isTopLevelClass() && isApi(type))
        .forEach(type -> found.add(type.getName()));

    assertEquals(listed, found);
  }

  @Test
  void noSignatureOfTheApiNamesAnInternalType() {
    List<String> leaks =
        classes.stream()
            .filter(ApiTest::isApi)
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(PUBLIC))
            .filter(member -> !member.isAnnotatedWith(Internal.class))
            .filter(
                member ->
                    member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> classes.contain(type.getName()) && !isApi(type)))
            .map(Object::toString)
            .toList();

    assertEquals(List.of(), leaks);
  }
}
