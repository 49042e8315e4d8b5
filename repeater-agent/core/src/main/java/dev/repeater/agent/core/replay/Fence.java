package dev.repeater.agent.core.replay;

import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.agent.core.session.OpenSession;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import org.jspecify.annotations.Nullable;

/**
 * A session with nothing to answer from. Work inside it is kept from real dependencies, and unlike
 * work inside a finished attempt it sees the real clock, which a timer needs to make progress.
 */
final class Fence extends OpenSession {
  Fence(Sessions sessions) {
    super(sessions, "", Payload.TREE, "", 0);
  }

  @Override
  public @Nullable Recording replayed() {
    return null;
  }

  @Override
  public void trace(String traceId, @Nullable String parentCall) {}

  /** Its buffers are collected by nobody, so they go with the calls that wrote them. */
  @Override
  protected boolean reserve(int bytes) {
    return true;
  }

  @Override
  protected void began(CapturedCall call) {}

  @Override
  protected @Nullable Call answer(CapturedCall call) {
    return null;
  }

  @Override
  protected void drew(Draw draw) {}

  @Override
  protected void finished() {}
}
