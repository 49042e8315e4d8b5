package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.value.Value;
import java.util.Collections;
import java.util.Objects;

/**
 * Has the container's own request answer with the recorded headers and addresses. That hides the
 * ticket, and the loopback connection's framing with it.
 */
final class RecordedViewHook implements Hook {
  /** A constant, so that the plugin can name them without loading this class. */
  static final String METHODS =
      "getHeader getHeaders getHeaderNames getIntHeader getContentLength getContentLengthLong"
          + " getRemoteAddr getRemoteHost getRemotePort getLocalAddr getLocalPort getScheme"
          + " isSecure getServerName getServerPort getProtocol getRequestURL";

  @Override
  public boolean before(Invocation invocation) {
    Exchange exchange = Shared.EXCHANGES.owning(invocation.target());
    RecordedRequest recorded = exchange == null ? null : exchange.recorded();
    if (recorded == null) {
      return false;
    }
    if (invocation.method().equals("getRequestURL")) {
      invocation.keep(recorded);
      return true;
    }
    if (invocation.argumentCount() == 0) {
      answer(invocation, recorded);
    } else if (invocation.argument(0) instanceof String) {
      answerHeader(invocation, recorded, String.valueOf(invocation.argument(0)));
    }
    return false;
  }

  /** Keeps the container's path, which a forward changes, under the recorded origin. */
  @Override
  @SuppressWarnings("JdkObsolete") // The servlet API returns a StringBuffer.
  public void after(Invocation invocation) {
    RecordedRequest recorded = (RecordedRequest) Objects.requireNonNull(invocation.kept());
    StringBuffer url = (StringBuffer) invocation.result();
    String authority = recorded.authority();
    if (url != null && authority != null) {
      int path = url.indexOf("/", url.indexOf("://") + 3);
      String origin = recorded.kept("scheme").text() + "://" + authority;
      url.replace(0, path < 0 ? url.length() : path, origin);
    }
  }

  private static void answerHeader(Invocation invocation, RecordedRequest recorded, String name) {
    if (invocation.method().equals("getHeaders")) {
      invocation.returns(Collections.enumeration(recorded.headers(name)));
    } else if (invocation.method().equals("getHeader")) {
      invocation.returns(recorded.header(name));
    } else if (name.equalsIgnoreCase("content-length")) {
      invocation.returns(intLength(recorded));
    } else if (recorded.header(name) == null) {
      invocation.returns(-1);
    }
  }

  private static void answer(Invocation invocation, RecordedRequest recorded) {
    switch (invocation.method()) {
      case "getHeaderNames":
        invocation.returns(Collections.enumeration(recorded.headerNames()));
        break;
      case "getContentLength":
        invocation.returns(intLength(recorded));
        break;
      case "getContentLengthLong":
        invocation.returns(length(recorded));
        break;
      default:
        Value value = address(invocation.method(), recorded);
        if (value.kind() == Value.Kind.TEXT) {
          invocation.returns(value.text());
        } else if (value.kind() == Value.Kind.NUMBER) {
          invocation.returns(value.number().intValue());
        } else if (value.kind() == Value.Kind.BOOLEAN) {
          invocation.returns(value.bool());
        }
    }
  }

  private static Value address(String method, RecordedRequest recorded) {
    switch (method) {
      case "getRemoteAddr":
      case "getRemoteHost":
        return recorded.tree().get("client");
      case "getRemotePort":
        return recorded.kept("clientPort");
      case "getLocalAddr":
        return recorded.kept("localAddress");
      case "getLocalPort":
        return recorded.kept("localPort");
      case "getScheme":
        return recorded.kept("scheme");
      case "isSecure":
        return recorded.kept("secure");
      case "getServerName":
        return recorded.kept("host");
      case "getServerPort":
        return recorded.kept("port");
      case "getProtocol":
        return recorded.kept("protocol");
      default:
        return Value.NULL;
    }
  }

  private static long length(RecordedRequest recorded) {
    String length = recorded.header("content-length");
    return length == null ? -1 : Long.parseLong(length.trim());
  }

  private static int intLength(RecordedRequest recorded) {
    long length = length(recorded);
    return length > Integer.MAX_VALUE ? -1 : (int) length;
  }
}
