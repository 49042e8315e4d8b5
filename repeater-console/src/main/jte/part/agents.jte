@import dev.repeater.console.page.*
@param String app
@param Fleet agents
<section class="card" id="agents">
  <div class="card-header"><h2 class="card-title">Agents</h2></div>
  <div class="list-group list-group-flush">
    @for(Fleet.Squad squad : agents.squads())
      <a class="list-group-item list-group-item-action d-flex align-items-center gap-2 py-2" href="${Paths.agents(app, "", squad.build(), 1)}">
        <span class="me-auto text-break">Build ${squad.build()}</span>
        <span class="badge bg-blue-lt flex-shrink-0">${Words.number(squad.size())} ${Words.name(squad.mode())}ing</span>
      </a>
    @else
      <a class="list-group-item list-group-item-action text-secondary" href="${Paths.agents(app)}">None is connected.</a>
    @endfor
  </div>
</section>
