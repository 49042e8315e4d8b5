/** Starting a run, following it, and explaining its verdict. */
@NullMarked
package dev.repeater.cli.run;

import org.jspecify.annotations.NullMarked;
