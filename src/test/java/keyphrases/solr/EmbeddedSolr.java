package keyphrases.solr;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Gives a static field or a parameter a running {@link TestSolr} in a temporary home. Both last for
 * the class, or for one test if the parameter is that test's. A parameter of the type {@code
 * Callable<TestSolr>} starts Solr only if it is called.
 */
@Target({ElementType.FIELD, ElementType.PARAMETER})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(EmbeddedSolr.Lifecycle.class)
public @interface EmbeddedSolr {
  /** The default is a single Solr, without ZooKeeper. */
  int clusterNodes() default 0;

  final class Lifecycle implements BeforeAllCallback, ParameterResolver {
    @Override
    public void beforeAll(ExtensionContext context) throws Exception {
      for (Field field :
          AnnotationSupport.findAnnotatedFields(
              context.getRequiredTestClass(), EmbeddedSolr.class)) {
        field.setAccessible(true);
        field.set(null, start(field.getAnnotation(EmbeddedSolr.class), context));
      }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.isAnnotated(EmbeddedSolr.class);
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      EmbeddedSolr wanted = parameter.findAnnotation(EmbeddedSolr.class).orElseThrow();
      Callable<TestSolr> start = () -> start(wanted, context);
      try {
        return parameter.getParameter().getType() == Callable.class ? start : start.call();
      } catch (Exception e) {
        throw new ParameterResolutionException("Solr did not start", e);
      }
    }

    private static TestSolr start(EmbeddedSolr wanted, ExtensionContext context) throws Exception {
      // JUnit closes what is stored, last first, whatever has failed.
      ExtensionContext.Store store = context.getStore(ExtensionContext.Namespace.GLOBAL);
      Path home = Files.createTempDirectory("embedded-solr");
      store.put(home, (AutoCloseable) () -> IOUtils.rm(home));
      int nodes = wanted.clusterNodes();
      TestSolr solr = nodes == 0 ? TestSolr.standalone(home) : TestSolr.cluster(home, nodes);
      store.put(solr, solr);
      return solr;
    }
  }
}
