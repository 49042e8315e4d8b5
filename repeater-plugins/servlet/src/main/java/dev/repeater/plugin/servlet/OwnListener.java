package dev.repeater.plugin.servlet;

import javax.servlet.AsyncListener;

/** A listener of the plugin's own, which {@link AsyncHook} passes on as it is. */
interface OwnListener extends AsyncListener {}
