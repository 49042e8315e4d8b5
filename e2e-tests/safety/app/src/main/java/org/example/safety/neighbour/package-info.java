/** Work for another agent to trace or cover. */
@NullMarked
package org.example.safety.neighbour;

import org.jspecify.annotations.NullMarked;
