/** Files as a dependency: what a call writes is compared, and what it finds is replayed. */
@NullMarked
package dev.repeater.plugin.files;

import org.jspecify.annotations.NullMarked;
