/** The application. Each package below this one holds scenarios, which Spring finds by itself. */
@NullMarked
package org.example.safety;

import org.jspecify.annotations.NullMarked;
