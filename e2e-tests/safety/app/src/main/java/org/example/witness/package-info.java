/** A tiny agent that tells a test what is left in a JVM. */
@NullMarked
package org.example.witness;

import org.jspecify.annotations.NullMarked;
