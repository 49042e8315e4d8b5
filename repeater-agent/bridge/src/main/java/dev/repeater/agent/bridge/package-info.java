/**
 * What woven code calls. These classes live in the boot loader, so they use nothing but java.lang.
 */
@NullMarked
package dev.repeater.agent.bridge;

import org.jspecify.annotations.NullMarked;
