/** Ways in which a request hands work to other threads. */
@NullMarked
package org.example.safety.tasks;

import org.jspecify.annotations.NullMarked;
