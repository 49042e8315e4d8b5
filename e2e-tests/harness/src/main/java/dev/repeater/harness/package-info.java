/** The one harness of all tests that fork a JVM. */
@NullMarked
package dev.repeater.harness;

import org.jspecify.annotations.NullMarked;
