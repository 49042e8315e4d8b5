/** The agent's options: each declared once, and checked before anything is woven. */
@NullMarked
package dev.repeater.agent.core.option;

import org.jspecify.annotations.NullMarked;
