/**
 * What recording and replay must agree on: a statement's identity, its request, its errors and when
 * a transaction ends.
 */
@NullMarked
package dev.repeater.plugin.jdbc.call;

import org.jspecify.annotations.NullMarked;
