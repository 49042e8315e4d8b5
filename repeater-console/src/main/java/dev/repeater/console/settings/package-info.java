/** What an app's agents are told to record and to allow. */
@NullMarked
package dev.repeater.console.settings;

import org.jspecify.annotations.NullMarked;
