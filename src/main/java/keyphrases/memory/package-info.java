/** The share of the heap that all extraction in a JVM may take, and the claims on it. */
@Internal
package keyphrases.memory;

import keyphrases.util.Internal;
