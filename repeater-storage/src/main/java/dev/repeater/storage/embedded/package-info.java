/** Storage in one data folder, with nothing to install. */
@NullMarked
package dev.repeater.storage.embedded;

import org.jspecify.annotations.NullMarked;
