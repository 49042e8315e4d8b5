@import dev.repeater.console.page.*
@import dev.repeater.record.catalog.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param String app
@param String endpoint
@param String after
@param RecordingPage page
@param java.util.List<Endpoint> endpoints
@param Fleet agents
@template.layout.console(csrf = csrf, title = "Recordings of " + app, app = app, section = "recordings", content = @`
<div class="heading">
  <h1>${endpoint.isEmpty() ? "Recordings" : endpoint}</h1>
  @if(page.total() > 0)
    @template.part.replay(csrf = csrf, app = app, agents = agents, endpoint = endpoint, label = "Replay " + Words.count(page.total(), "recording"))
  @endif
</div>
<div class="row g-3">
  <div class="col-lg-9 order-lg-2">
    <section class="card" id="recordings">
      @if(page.items().isEmpty())
        <div class="empty">
          <p class="empty-title">Nothing is recorded${endpoint.isEmpty() ? " yet" : " for this endpoint"}</p>
          <p class="empty-subtitle text-secondary">Send the app some requests. If none appears, <a href="${Paths.agents(app)}">the agents page</a> says why.</p>
        </div>
      @else
        <div class="table-responsive">
          <table class="table card-table table-vcenter table-hover text-nowrap">
            <thead><tr><th>Endpoint</th><th>Status</th><th class="text-end">Took</th><th class="text-end">Calls</th><th>Build</th><th class="text-end">Started</th></tr></thead>
            <tbody>
            @for(RecordingItem item : page.items())
              <tr>
                <td class="text-wrap text-break">
                  <a href="${Paths.recording(app, item.id())}">${item.endpoint()}</a>
                  @if(item.incomplete() != null)
                    <span class="badge bg-yellow-lt" title="${item.incomplete()}">incomplete</span>
                  @endif
                </td>
                <td>@template.part.status(item.status())</td>
                <td class="text-end">${Words.duration(item.durationMicros())}</td>
                <td class="text-end">${item.calls()}</td>
                <td class="text-secondary">${item.build()}</td>
                <td class="text-end text-secondary">${Words.time(item.startedAt())}</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
        @template.part.pager(
            summary = page.items().size() + " of " + Words.count(page.total(), "recording") + ", newest first",
            first = after.isEmpty() ? null : Paths.recordings(app, endpoint, ""),
            next = page.next() == null ? null : Paths.recordings(app, endpoint, page.next()))
      @endif
    </section>
  </div>
  <aside class="col-lg-3">
    <nav class="card mb-3" id="endpoints" aria-label="Endpoints">
      <div class="card-header"><h2 class="card-title">Endpoints</h2></div>
      <div class="list-group list-group-flush endpoints">
        <a class="list-group-item list-group-item-action${endpoint.isEmpty() ? " active" : ""}" href="${Paths.recordings(app)}">All</a>
        @for(Endpoint each : endpoints)
          <a class="list-group-item list-group-item-action${each.endpoint().equals(endpoint) ? " active" : ""}" href="${Paths.recordings(app, each.endpoint(), "")}">
            <span class="text-break">${each.endpoint()}</span>
            <span class="text-secondary">${Words.number(each.recordings())}</span>
          </a>
        @endfor
      </div>
    </nav>
    @template.part.agents(app, agents)
  </aside>
</div>
`)
