/** The benchmarks. They print ratios and assert nothing about time. */
@NullMarked
package dev.repeater.bench;

import org.jspecify.annotations.NullMarked;
