package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.util.Objects;
import javax.servlet.AsyncContext;
import javax.servlet.AsyncListener;
import javax.servlet.ReadListener;
import javax.servlet.WriteListener;
import org.jspecify.annotations.Nullable;

/**
 * Carries a session into the callbacks that the container runs. They are wrapped, as the container
 * never hands one back to the application.
 */
final class AsyncHook implements Hook {
  private final Agent agent;

  AsyncHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation invocation) {
    String method = invocation.method();
    Object target = invocation.target();
    Object callback = invocation.argumentCount() == 0 ? null : invocation.argument(0);
    if (!(target instanceof AsyncContext)) {
      followStream(invocation, callback);
      return false;
    }
    Callbacks callbacks = null;
    boolean listens = method.equals("addListener");
    if ((listens || method.equals("start")) && callback != null && !isFollowed(callback)) {
      Exchange exchange = exchangeOf((AsyncContext) target);
      if (exchange != null) {
        callbacks = new Callbacks(agent, exchange.fork());
        invocation.setArgument(
            0,
            listens
                ? callbacks.follow((AsyncListener) callback)
                : callbacks.follow((Runnable) callback));
      }
    }
    // The container's worker, which may go on to serve other requests, is no task of this one.
    invocation.keep(new Handover(agent.enter(null), callbacks));
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Handover handover = (Handover) Objects.requireNonNull(invocation.kept());
    agent.enter(handover.displaced);
    if (handover.callbacks != null && invocation.thrown() != null) {
      handover.callbacks.end();
    }
  }

  private void followStream(Invocation invocation, @Nullable Object listener) {
    Exchange exchange = Shared.EXCHANGES.owning(invocation.target());
    if (exchange == null || listener == null) {
      return;
    }
    exchange.becameNonBlocking();
    Callbacks callbacks = new Callbacks(agent, exchange.task());
    invocation.setArgument(
        0,
        invocation.method().equals("setReadListener")
            ? callbacks.follow((ReadListener) listener, exchange)
            : callbacks.follow((WriteListener) listener));
  }

  private static boolean isFollowed(Object callback) {
    return callback instanceof OwnListener || callback instanceof Callbacks.Work;
  }

  private static @Nullable Exchange exchangeOf(AsyncContext context) {
    try {
      return Shared.EXCHANGES.serving(context.getRequest());
    } catch (IllegalStateException alreadyDispatched) {
      return null;
    }
  }

  private static final class Handover {
    final @Nullable Task displaced;
    final @Nullable Callbacks callbacks;

    Handover(@Nullable Task displaced, @Nullable Callbacks callbacks) {
      this.displaced = displaced;
      this.callbacks = callbacks;
    }
  }
}
