package dev.repeater.agent.core.sample;

import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.sample.Quota.Turn;
import dev.repeater.model.settings.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * One thread's current entry call. Whether to capture it is decided on a guess of its endpoint, and
 * whether to keep it once the endpoint is known.
 */
final class Visit implements Entrance {
  /** Never shown: such a call is not counted as sampled. */
  private static final String UNWANTED = "unwanted";

  private final Sampler sampler;
  private final String kind;
  private final String codec;
  private final Address address = new Address();
  private final Search search = new Search();

  private Policy policy;
  private boolean awaited;
  private long now;
  private int ruleOfPath;
  private @Nullable Route route;
  private boolean probing;
  private Turn turn = Turn.NONE;
  private @Nullable Quota charged;
  private @Nullable String refusal;
  private @Nullable Pick pick;
  private @Nullable Session session;

  Visit(Sampler sampler, String kind, String codec) {
    this.sampler = sampler;
    this.kind = kind;
    this.codec = codec;
    policy = sampler.policy();
  }

  @Override
  public @Nullable Task arrive(String method, String context, String path) {
    if (!admit(method, context, path)) {
      return null;
    }
    route = sampler.routes.find(address, search);
    Strays.Kind stray = sampler.strays.recall(address.hash());
    if (stray == Strays.Kind.NONE) {
      choose(route == null ? null : route.likely());
    } else if (stray != Strays.Kind.FILE || !policy.appliesDefaultsTo(address)) {
      choose(sampler.endpoints.other(address));
    }
    return open(kind, codec);
  }

  @Nullable Task arriveAt(String callKind, String callCodec, String name) {
    if (!admit("", "", name)) {
      return null;
    }
    Endpoint endpoint = sampler.endpoints.named(name);
    choose(endpoint);
    Task task = open(callKind, callCodec);
    settle(endpoint);
    return task;
  }

  @Override
  public boolean awaitsRoute() {
    return awaited;
  }

  @Override
  public void routed(String prefix, String template) {
    if (!awaited) {
      return;
    }
    Endpoint endpoint = route == null ? null : route.confirm(prefix, template);
    if (endpoint == null && Endpoints.isUsualMethod(address.method)) {
      endpoint = sampler.routes.declare(address, prefix, template);
    }
    if (endpoint == null && pick != null && isExcluded(prefix + template)) {
      // An endpoint that got no place in the table is excluded by its name all the same.
      settle(null);
    } else {
      settleOn(endpoint);
    }
  }

  @Override
  public void unrouted(int status, boolean file) {
    if (!awaited) {
      return;
    }
    boolean missing = status == 404 || status == 405 || status == 501;
    Route known = route;
    // A filter may answer in a route's place, but a catch-all says nothing of who else is there.
    if (known != null && !file && !known.catchAll && !(missing && known.declared)) {
      settleOn(known.likely());
    } else if (isStaticFile(file && !missing)) {
      sampler.strays.note(address.hash(), Strays.Kind.FILE);
      settle(policy.appliesDefaultsTo(address) ? null : sampler.endpoints.other(address));
    } else {
      settleOn(missing ? null : sampler.routes.infer(address, status < 300));
    }
  }

  private boolean isStaticFile(boolean servedAsOne) {
    return servedAsOne
        ? address.method.equals("GET") || address.method.equals("HEAD")
        : address.looksLikeStaticFile() && (pick == null || !pick.hasSubCalls());
  }

  private boolean isExcluded(String template) {
    return policy.excludes(
        new Address().set(address.method, address.context, address.context + template));
  }

  /** Starts on a call, and returns false if nothing that is learned later could have it kept. */
  private boolean admit(String method, String context, String path) {
    awaited = false;
    if (sampler.intake.closed()) {
      return false;
    }
    sampler.counts.seen();
    policy = sampler.policy();
    if (!policy.records()) {
      return false;
    }
    if (policy.leavesOut(address.set(method, context, path))) {
      sampler.counts.excluded();
      return false;
    }
    awaited = true;
    now = sampler.clock.getAsLong();
    ruleOfPath = policy.rule(address);
    route = null;
    probing = false;
    turn = Turn.NONE;
    charged = null;
    refusal = null;
    pick = null;
    session = null;
    return true;
  }

  private void choose(@Nullable Endpoint guess) {
    int rule = guess == null ? ruleOfPath : Math.min(ruleOfPath, guess.rule(policy));
    Sampling sampling = policy.sampling(rule);
    if (Policy.isNone(sampling) || (guess != null && guess.isExcluded(policy))) {
      return;
    }
    if (Policy.isAll(sampling)) {
      turn = Turn.ALWAYS;
      return;
    }
    boolean doubtful = guess == null || (route != null && route.isNew(search.words));
    probing = doubtful && sampler.probe(search.familiar, now);
    if (!probing && guess != null) {
      Quota quota = guess.quota(policy, rule, now);
      turn = sampler.take(quota, sampling, now);
      charged = turn == Turn.NONE ? null : quota;
    }
  }

  private @Nullable Task open(String callKind, String callCodec) {
    if (turn == Turn.NONE && !probing) {
      return null;
    }
    refusal = sampler.intake.refusal(turn == Turn.DUE);
    if (refusal != null) {
      return null;
    }
    pick = new Pick(policy, address);
    Task task = sampler.intake.open(callKind, callCodec, pick);
    session = task == null ? null : task.session();
    return task;
  }

  /** Takes null for a call that has no endpoint of its own. */
  private void settleOn(@Nullable Endpoint endpoint) {
    sampler.strays.note(
        address.hash(), endpoint == null ? Strays.Kind.UNKNOWN_PATH : Strays.Kind.NONE);
    settle(endpoint != null ? endpoint : sampler.endpoints.other(address));
  }

  /** Takes null for a call that is excluded. */
  private void settle(@Nullable Endpoint endpoint) {
    awaited = false;
    boolean kept = false;
    Quota quota = null;
    if (endpoint == null || endpoint.isExcluded(policy)) {
      if (pick == null || pick.count()) {
        sampler.counts.excluded();
      }
    } else {
      int rule = Math.min(ruleOfPath, endpoint.rule(policy));
      Sampling sampling = policy.sampling(rule);
      if (!Policy.isNone(sampling)) {
        quota = Policy.isAll(sampling) ? null : endpoint.quota(policy, rule, now);
        kept = keep(endpoint, quota, turnOf(quota, sampling));
      }
    }
    // A wrong guess must not cost an endpoint its turn, nor have every call captured in vain.
    if (charged != null && charged != quota && sampler.probe(search.familiar, now)) {
      charged.giveBack();
    }
    if (!kept && pick != null && session != null) {
      pick.count();
      session.drop(UNWANTED);
    }
    pick = null;
    session = null;
  }

  /** Returns the turn that the call has with its real endpoint, which may have no quota. */
  private Turn turnOf(@Nullable Quota quota, Sampling sampling) {
    if (turn == Turn.NONE && !probing) {
      return Turn.NONE;
    }
    if (quota == null) {
      return Turn.ALWAYS;
    }
    Turn real = quota == charged ? turn : sampler.take(quota, sampling, now);
    if (probing && real == Turn.FIRST) {
      sampler.probed(search.familiar);
    }
    return real;
  }

  private boolean keep(Endpoint endpoint, @Nullable Quota quota, Turn real) {
    if (real != Turn.NONE && pick != null && session != null && session.capturing()) {
      pick.settle(endpoint, quota);
      return true;
    }
    if (real != Turn.NONE && refusal != null) {
      sampler.counts.sampled();
      sampler.counts.dropped(refusal, 1);
      if (real == Turn.FIRST && quota != null) {
        quota.giveBack();
      }
    }
    if (quota != null) {
      quota.pass(1);
    }
    return false;
  }
}
