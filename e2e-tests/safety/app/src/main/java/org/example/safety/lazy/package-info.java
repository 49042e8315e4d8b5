/** Classes and singletons that are initialised by the first request that needs them. */
@NullMarked
package org.example.safety.lazy;

import org.jspecify.annotations.NullMarked;
