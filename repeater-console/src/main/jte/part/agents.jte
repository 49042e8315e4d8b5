@import dev.repeater.console.app.AgentView
@import dev.repeater.console.page.*
@import dev.repeater.model.link.Mode
@import java.util.TreeMap
@param Fleet agents
<section class="card" id="agents">
  <div class="card-header"><h2 class="card-title">Agents</h2></div>
  <div class="list-group list-group-flush">
    @for(AgentView agent : agents.all())
      !{boolean starting = agent.mode() == Mode.REPLAY && !agent.ready();}
      <div class="list-group-item py-3 text-break">
        <div class="d-flex align-items-center gap-2">
          <span class="status-dot flex-shrink-0 ${starting ? "status-yellow" : "status-green"}" title="${starting ? "Not ready to replay" : "Connected"}"></span>
          <span class="fw-medium me-auto">Build ${agent.build()}</span>
          <span class="badge bg-blue-lt flex-shrink-0">${Words.name(agent.mode())}</span>
        </div>
        <details class="mt-1">
          <summary class="text-secondary">${agent.host()} · ${agent.environment()}</summary>
          <dl class="fields mt-2">
            @for(var count : new TreeMap<>(agent.counts()).entrySet())
              <dt>${count.getKey()}</dt><dd>${Words.number(count.getValue())}</dd>
            @endfor
            @for(var plugin : new TreeMap<>(agent.plugins()).entrySet())
              <dt>${plugin.getKey()}</dt><dd>${plugin.getValue()}</dd>
            @endfor
          </dl>
        </details>
      </div>
    @else
      <div class="list-group-item text-secondary">None is connected.</div>
    @endfor
  </div>
</section>
