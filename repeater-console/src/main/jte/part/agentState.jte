@import dev.repeater.model.link.Heartbeat.State
@import dev.repeater.model.link.Mode
@param dev.repeater.console.app.AgentView agent
@if(agent.state() == null)
  <span class="badge bg-secondary-lt">connecting</span>
@elseif(agent.mode() == Mode.REPLAY)
  <span class="badge ${agent.ready() ? "bg-blue-lt" : "bg-secondary-lt"}">${agent.ready() ? "replay, ready" : "replay, not ready"}</span>
@else
  <span class="badge ${agent.state() == State.ACTIVE ? "bg-green-lt" : "bg-secondary-lt"}">record, ${dev.repeater.console.page.Words.name(agent.state())}</span>
@endif
