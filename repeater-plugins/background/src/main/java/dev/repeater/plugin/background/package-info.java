/**
 * What a JVM does beside serving calls. These plugins name their libraries as text and link against
 * none, so one set of hooks serves every version and loader.
 */
@NullMarked
package dev.repeater.plugin.background;

import org.jspecify.annotations.NullMarked;
