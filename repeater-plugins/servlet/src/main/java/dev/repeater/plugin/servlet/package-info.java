/**
 * HTTP requests as entry calls. The container's own request, response and streams are watched and
 * never wrapped. The jakarta plugin is this package, relocated.
 */
@NullMarked
package dev.repeater.plugin.servlet;

import org.jspecify.annotations.NullMarked;
