/** Routes that try the agent's sampling, its caps and its back-off. */
@NullMarked
package org.example.safety.sampling;

import org.jspecify.annotations.NullMarked;
