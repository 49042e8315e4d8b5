/** An application that uses the servlet API in every way that the plugin must follow. */
@NullMarked
package dev.repeater.e2e.servlet.app;

import org.jspecify.annotations.NullMarked;
