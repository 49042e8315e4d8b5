@import dev.repeater.console.page.*
@import dev.repeater.replay.result.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param String app
@param String after
@param Page<RunView> page
@param Fleet agents
@template.layout.console(csrf = csrf, title = "Runs of " + app, app = app, section = "runs", content = @`
<div class="heading">
  <h1>Runs</h1>
  @template.part.replay(csrf = csrf, app = app, agents = agents, label = "Replay all recordings")
</div>
!{boolean live = page.items().stream().anyMatch(run -> run.verdict() == null);}
<section class="card" id="runs" hx-get="${live ? Paths.runs(app, after) : null}" hx-trigger="${live ? "every 2s" : null}" hx-select="#runs" hx-swap="outerHTML">
  @if(page.items().isEmpty())
    <div class="empty">
      <p class="empty-title">No run yet</p>
      <p class="empty-subtitle text-secondary">A run replays recordings on a build and gives a verdict. Start one here, or with <code>repeater replay --app ${app}</code>.</p>
    </div>
  @else
    <div class="table-responsive">
      <table class="table card-table table-vcenter table-hover text-nowrap">
        <thead><tr><th>Started</th><th>Build</th><th>Verdict</th><th class="text-end">Recordings</th><th class="text-end">Passed</th><th class="text-end">Failed</th><th class="text-end">Unjudged</th></tr></thead>
        <tbody>
        @for(RunView run : page.items())
          <tr>
            <td><a href="${Paths.run(app, run.id())}">${Words.time(run.startedAt())}</a></td>
            <td>${run.build()}</td>
            <td>@template.part.state(run)</td>
            <td class="text-end">${Words.number(run.total())}</td>
            <td class="text-end">${Words.number(run.passed())}</td>
            <td class="text-end ${run.failed() > 0 ? "text-red" : "text-secondary"}">${Words.number(run.failed())}</td>
            <td class="text-end ${run.unjudged() > 0 ? "text-orange" : "text-secondary"}">${Words.number(run.unjudged())}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.part.pager(
        summary = "Newest first",
        first = after.isEmpty() ? null : Paths.runs(app),
        next = page.next() == null ? null : Paths.runs(app, page.next()))
  @endif
</section>
`)
