package keyphrases.util;

import java.lang.annotation.Documented;

/**
 * Marks a package, type or member that is public only for the plugin's other packages. It may
 * change or go in any release.
 */
@Documented
public @interface Internal {}
