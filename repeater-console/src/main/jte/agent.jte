@import dev.repeater.console.app.AgentView
@import dev.repeater.console.doctor.Diagnosis
@import dev.repeater.console.page.*
@import dev.repeater.model.link.Mode
@param org.springframework.security.web.csrf.CsrfToken csrf
@param Diagnosis diagnosis
@param AgentView agent
@param java.time.Instant now
@param Notice notice = null
@template.layout.console(csrf = csrf, title = "Agent on " + agent.host(), app = agent.app(), section = "agents", content = @`
<div class="heading">
  <div>
    <div class="page-pretitle">Agent <span class="id text-break">${agent.instance()}</span></div>
    <h1>${agent.host()} @template.part.agentState(agent)</h1>
  </div>
  @template.part.controls(csrf = csrf, diagnosis = diagnosis, only = agent)
</div>
@template.part.notice(notice)
@template.part.findings(agent.app(), diagnosis.about(agent))
@if(agent.mode() == Mode.RECORD)
  @template.part.counts(Diagnosis.Counts.of(java.util.List.of(agent)))
@endif
<div class="row g-3">
  <div class="col-lg-6">
    <section class="card h-100" id="status">
      <div class="card-header"><h2 class="card-title">Status</h2></div>
      <div class="card-body">
        <dl class="fields text-break">
          <dt>Last heartbeat</dt><dd>${Words.ago(agent.lastSeen(), now)}, at ${Words.time(agent.lastSeen())}</dd>
          <dt>Process id</dt><dd>${agent.pid()}</dd>
          <dt>Build</dt><dd>${agent.build()}</dd>
          <dt>Environment</dt><dd>${agent.environment()}</dd>
          <dt>Java</dt><dd>${agent.javaVersion()}</dd>
          <dt>Agent</dt><dd>${agent.agentVersion()}</dd>
          <dt>Region</dt><dd>${agent.region()}</dd>
          <dt>Settings</dt><dd>revision ${agent.revision()}${agent.settingsApplied() ? ", the latest" : ", and the latest is " + diagnosis.revision()}</dd>
          @if(!agent.sample().isEmpty())
            <dt>Sampling</dt><dd>${agent.sample()}</dd>
          @endif
          @for(var drop : agent.drops().entrySet())
            <dt>Dropped</dt><dd class="text-orange">${Words.number(drop.getValue())} ${drop.getKey()}</dd>
          @endfor
          @for(String trouble : agent.troubles())
            <dt>Trouble</dt><dd class="text-red">${trouble}</dd>
          @endfor
        </dl>
      </div>
    </section>
  </div>
  <div class="col-lg-6">
    <section class="card h-100" id="plugins">
      <div class="card-header"><h2 class="card-title">Plugins</h2></div>
      <div class="card-body">
        <dl class="fields text-break">
          @for(var plugin : agent.plugins().entrySet())
            <dt>${plugin.getKey()}</dt>
            <dd class="${plugin.getValue().equals("active") ? "text-green" : plugin.getValue().equals("idle") ? "text-secondary" : "text-orange"}">${plugin.getValue()}</dd>
          @endfor
        </dl>
        <p class="caption mt-2 mb-0">A plugin is idle while the application has not used its library.</p>
      </div>
    </section>
  </div>
</div>
@template.part.reached(agent.reached())
`)
