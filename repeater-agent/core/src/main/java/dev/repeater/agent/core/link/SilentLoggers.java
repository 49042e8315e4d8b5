package dev.repeater.agent.core.link;

import io.netty.util.internal.logging.InternalLogger;
import io.netty.util.internal.logging.InternalLoggerFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Keeps the agent's Netty out of java.util.logging, which is the application's to configure. */
final class SilentLoggers extends InternalLoggerFactory {
  private final InternalLogger silent =
      (InternalLogger)
          Proxy.newProxyInstance(
              InternalLogger.class.getClassLoader(),
              new Class<?>[] {InternalLogger.class},
              (logger, method, arguments) -> nothing(method));

  @Override
  protected InternalLogger newInstance(String name) {
    return silent;
  }

  private static @Nullable Object nothing(Method method) {
    return method.getReturnType() == boolean.class ? false : null;
  }
}
