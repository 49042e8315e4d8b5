/** The Tomcat that the application's WAR is deployed in. No part of the WAR. */
@NullMarked
package org.example.tomcat;

import org.jspecify.annotations.NullMarked;
