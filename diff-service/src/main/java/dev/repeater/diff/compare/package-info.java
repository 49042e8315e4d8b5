/** Exact structural comparison of two trees. It sees real values and masks nothing. */
@NullMarked
package dev.repeater.diff.compare;

import org.jspecify.annotations.NullMarked;
