/** What all REST routes share: the form of their JSON and of their errors. */
@NullMarked
package dev.repeater.console.api;

import org.jspecify.annotations.NullMarked;
