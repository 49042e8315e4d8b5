/** The whole story on the example shop, with real processes, checked as it goes. */
@NullMarked
package dev.repeater.cli.demo;

import org.jspecify.annotations.NullMarked;
