package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.util.Arrays;
import java.util.List;

/** Makes an entry call of each HTTP request that reaches a filter or a servlet. */
public final class ServletPlugin implements Plugin {
  static final String KIND = "http";

  // Relocation rewrites a string that begins with a package's name, so these stay at the front.
  private static final String HOOKS = "dev.repeater.plugin.servlet.";
  private static final String SERVLET = "javax.servlet.Servlet";
  private static final String FILTER = "javax.servlet.Filter";
  private static final String REQUEST = "javax.servlet.ServletRequest";
  private static final String RESPONSE = "javax.servlet.ServletResponse";

  @Override
  public String name() {
    return "servlet-" + SERVLET.substring(0, SERVLET.indexOf('.'));
  }

  @Override
  public void declare(Declarations declarations) {
    declarations.library(SERVLET);
    declarations.takesEntryCalls();
    dispatches(declarations);
    // A replay's late work must stay inside its session even after that has closed.
    When open = declarations.replaying() ? When.ALWAYS : When.ANY_SESSION;
    requests(declarations, open);
    responses(declarations);
    async(declarations, open);
    connectors(declarations);
    if (declarations.replaying()) {
      replays(declarations);
    } else {
      declarations.hook(
          When.ALWAYS,
          Types.named("org.glassfish.jersey.server.internal.routing.UriRoutingContext"),
          Methods.named("pushTemplates", "setEndpoint"),
          HOOKS + "JerseyHook");
    }
  }

  private static void dispatches(Declarations declarations) {
    // The chain, because the first filter may be a lambda, which cannot be woven.
    declarations.hook(
        When.ALWAYS,
        Types.subtypesOf("javax.servlet.FilterChain"),
        Methods.named("doFilter").taking(REQUEST, RESPONSE),
        HOOKS + "DispatchHook");
    declarations.hook(
        When.ALWAYS,
        Types.subtypesOf(SERVLET),
        Methods.named("service").taking(REQUEST, RESPONSE),
        HOOKS + "DispatchHook");
    declarations.hook(
        When.ALWAYS,
        Types.named(
            "org.apache.catalina.core.StandardHostValve",
            "org.eclipse.jetty.server.HttpChannel",
            "org.eclipse.jetty.ee8.nested.HttpChannel",
            "org.eclipse.jetty.ee9.nested.HttpChannel",
            "org.eclipse.jetty.ee10.servlet.ServletChannel",
            "org.eclipse.jetty.ee11.servlet.ServletChannel",
            "io.undertow.servlet.handlers.ServletInitialHandler"),
        Methods.named("invoke", "handle", "handleFirstRequest"),
        HOOKS + "PassHook");
  }

  private static void requests(Declarations declarations, When open) {
    declarations.hook(
        open,
        Types.subtypesOf(REQUEST),
        Methods.named(
            "getInputStream",
            "getReader",
            "getParameter",
            "getParameterMap",
            "getParameterNames",
            "getParameterValues",
            "getPart",
            "getParts",
            "startAsync"),
        HOOKS + "RequestHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.named("io.undertow.server.HttpServerExchange"),
        Methods.named("getInputStream"),
        HOOKS + "ReaderSourceHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.subtypesOf("javax.servlet.ServletInputStream"),
        Methods.named("read", "close", "isFinished").where(ServletPlugin::isStreamSignature),
        HOOKS + "ReadHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.named(
            "io.undertow.io.UndertowInputStream", "org.apache.catalina.connector.CoyoteReader"),
        Methods.named("read", "close", "mark", "reset", "skip"),
        HOOKS + "ReadHook");
  }

  private static void responses(Declarations declarations) {
    declarations.hook(
        When.ANY_SESSION,
        Types.subtypesOf(RESPONSE),
        Methods.named(
            "getOutputStream",
            "getWriter",
            "flushBuffer",
            "reset",
            "resetBuffer",
            "sendError",
            "sendRedirect",
            "finish"),
        HOOKS + "ResponseHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.subtypesOf("javax.servlet.RequestDispatcher"),
        Methods.named("forward").taking(REQUEST, RESPONSE),
        HOOKS + "ForwardHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.subtypesOf("javax.servlet.ServletOutputStream"),
        Methods.named("write", "flush", "close").where(ServletPlugin::isStreamSignature),
        HOOKS + "WriteHook");
    declarations.hook(
        When.ANY_SESSION,
        Types.subtypesOf("java.io.PrintWriter"),
        Methods.named("write", "print", "println", "append", "format", "printf", "flush", "close"),
        HOOKS + "WriteHook");
  }

  private static void async(Declarations declarations, When open) {
    declarations.hook(
        open,
        Types.subtypesOf("javax.servlet.AsyncContext"),
        Methods.named("start", "addListener", "dispatch", "complete"),
        HOOKS + "AsyncHook");
    declarations.hook(
        open,
        Types.subtypesOf("javax.servlet.ServletInputStream", "javax.servlet.ServletOutputStream"),
        Methods.named("setReadListener", "setWriteListener"),
        HOOKS + "AsyncHook");
  }

  private static void connectors(Declarations declarations) {
    declarations.hook(
        When.ALWAYS,
        Types.named(Container.TOMCAT_CONNECTOR),
        Methods.named("startInternal", "stopInternal").taking(),
        HOOKS + "ConnectorHook");
    declarations.hook(
        When.ALWAYS,
        Types.named("org.eclipse.jetty.server.ServerConnector"),
        Methods.named("doStart", "doStop").taking(),
        HOOKS + "ConnectorHook");
    declarations.hook(
        When.ALWAYS,
        Types.named(Container.UNDERTOW_SERVER),
        Methods.named("start", "stop").taking(),
        HOOKS + "ConnectorHook");
  }

  private static void replays(Declarations declarations) {
    declarations.hook(
        When.ALWAYS,
        Types.subtypesOf(REQUEST),
        Methods.named(RecordedViewHook.METHODS.split(" ")),
        HOOKS + "RecordedViewHook");
    declarations.hook(
        When.ALWAYS,
        Types.subtypesOf(SERVLET, FILTER),
        Methods.named("init").where(parameters -> parameters.size() == 1),
        HOOKS + "StartHook");
    declarations.hook(
        When.ALWAYS,
        Types.named("org.springframework.boot.SpringApplication"),
        Methods.named("run").taking("java.lang.String[]"),
        HOOKS + "StartHook");
  }

  /** Leaves out the containers' own overloads, which the standard ones lead to. */
  private static boolean isStreamSignature(List<String> parameters) {
    return parameters.isEmpty()
        || parameters.equals(Arrays.asList("byte[]", "int", "int"))
        || (parameters.size() == 1
            && Arrays.asList("int", "byte[]", "java.nio.ByteBuffer").contains(parameters.get(0)));
  }
}
