/**
 * The console's web pages. They show the services' masked views through the templates in {@code
 * src/main/jte}.
 */
@NullMarked
package dev.repeater.console.page;

import org.jspecify.annotations.NullMarked;
