package dev.repeater.agent.core.record;

import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Log;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The agent in record mode. Its parts are made on first use, which is on the agent's own thread
 * unless a call comes sooner, so that loading them does not hold up the application's start.
 */
public final class Recorder implements Peer {
  private final Options options;
  private final Identity identity;
  private final Sessions sessions;
  private final Counts counts;
  private final Log log;
  private final Admission admission;
  private volatile @Nullable Line line;

  public Recorder(
      Options options,
      Identity identity,
      Sessions sessions,
      Counts counts,
      Log log,
      Admission admission) {
    this.options = options;
    this.identity = identity;
    this.sessions = sessions;
    this.counts = counts;
    this.log = log;
    this.admission = admission;
  }

  private Line line() {
    Line made = line;
    return made != null ? made : make();
  }

  private synchronized Line make() {
    if (line == null) {
      line = new Line(options, identity, sessions, counts, log, admission, System::nanoTime);
    }
    return line;
  }

  public Entrance entrance(String kind, String codec) {
    return line().sampler.entrance(kind, codec);
  }

  public @Nullable Task sample(String kind, String codec, String endpoint) {
    return line().sampler.sample(kind, codec, endpoint);
  }

  @Override
  public void tick(Link link, boolean last) {
    line().tick(last);
  }

  @Override
  public boolean idle() {
    Line made = line;
    return made == null || made.idle();
  }

  @Override
  public void report(Heartbeat.Builder status) {
    status.sample(line().sampler.policy().defaultSampling().toString()).troubles(line().troubles());
  }

  @Override
  public void configure(Settings settings) {
    line().configure(settings);
  }

  @Override
  public void connected(Link link) {
    line().outbox.use(link::send);
  }

  @Override
  public void disconnected() {
    line().disconnected();
  }

  @Override
  public void received(Message message, Link link) {
    if (message instanceof Ack) {
      line().outbox.acknowledge(((Ack) message).batch());
    }
  }

  @Override
  public void close() {
    Line made = line;
    if (made != null) {
      made.close();
    }
  }
}
