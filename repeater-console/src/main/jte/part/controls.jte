@import dev.repeater.console.app.AgentView
@import dev.repeater.console.page.*
@import dev.repeater.model.link.Heartbeat.State
@import dev.repeater.model.link.Mode
@param org.springframework.security.web.csrf.CsrfToken csrf
@param dev.repeater.console.doctor.Diagnosis diagnosis
@param AgentView only = null
!{var recording = (only == null ? diagnosis.agents() : java.util.List.of(only)).stream().filter(agent -> agent.mode() == Mode.RECORD).toList();}
!{var states = recording.stream().map(AgentView::state).toList();}
!{String whom = only == null ? " all" : "";}
<form class="d-flex flex-wrap gap-2" method="post" action="${Paths.agents(diagnosis.app())}" id="controls">
  @template.part.csrf(csrf)
  @if(only != null)
    <input type="hidden" name="instance" value="${only.instance()}">
  @endif
  @if(states.contains(State.STANDBY))
    <button class="btn btn-primary" name="command" value="START">Start${whom}</button>
  @endif
  @if(diagnosis.frozen() ? only == null : states.contains(State.FROZEN))
    <button class="btn btn-primary" name="command" value="RESUME">Resume${whom}</button>
  @endif
  @if(!diagnosis.frozen() && (only == null ? !recording.isEmpty() : states.contains(State.ACTIVE)))
    <button class="btn" name="command" value="FREEZE">Freeze${whom}</button>
  @endif
  @if(!recording.isEmpty())
    <details class="confirm">
      <summary class="btn">Uninstall${whom}…</summary>
      <div class="card card-body shadow">
        <p>The agent restores the bytecode and leaves ${Words.count(recording.size(), "JVM")}. Only attaching it again, or a restart, brings it back.</p>
        <button class="btn btn-danger" name="command" value="UNINSTALL">Uninstall ${Words.count(recording.size(), "agent")}</button>
      </div>
    </details>
  @endif
</form>
