/** Reads a request and writes a response in whichever way the request's headers ask. */
@NullMarked
package org.example.safety.wire;

import org.jspecify.annotations.NullMarked;
