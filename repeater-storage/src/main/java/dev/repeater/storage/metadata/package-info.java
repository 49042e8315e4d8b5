/** The port for apps, tokens, agents and runs: MyBatis mappers over SQL that H2 and MySQL share. */
@NullMarked
package dev.repeater.storage.metadata;

import org.jspecify.annotations.NullMarked;
