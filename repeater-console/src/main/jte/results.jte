@import dev.repeater.console.page.*
@import dev.repeater.model.RecordingIds
@import dev.repeater.replay.result.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param RunView run
@param String verdict
@param String group
@param String after
@param Page<ResultItem> page
!{String named = group.equals("unstable") || group.equals("borrowed") ? group : verdict;}
!{String title = run.groups().stream().filter(each -> each.key().equals(group)).map(GroupView::title).findFirst().orElse(named.isEmpty() ? "All results" : "Results: " + named);}
@template.layout.console(csrf = csrf, title = title, app = run.app(), section = "runs", content = @`
<div class="heading">
  <div>
    <div class="page-pretitle"><a href="${Paths.run(run.app(), run.id())}">Run <span class="id">${run.id()}</span></a></div>
    <h1>${title}</h1>
  </div>
</div>
<section class="card" id="results">
  @if(page.items().isEmpty())
    <div class="empty"><p class="empty-title mb-0">The run has no such result</p></div>
  @else
    <div class="table-responsive">
      <table class="table card-table table-vcenter table-hover text-nowrap">
        <thead><tr><th>Endpoint</th><th>Verdict</th><th>Recording</th><th class="text-end">Recorded</th></tr></thead>
        <tbody>
        @for(ResultItem item : page.items())
          <tr>
            <td class="text-wrap text-break"><a href="${Paths.result(run.app(), run.id(), item.recordingId())}">${item.endpoint()}</a></td>
            <td>@template.part.outcome(item.verdict(), item.unstable(), item.borrowed())</td>
            <td class="data text-secondary">${item.recordingId()}</td>
            <td class="text-end text-secondary">${Words.time(RecordingIds.time(item.recordingId()))}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.part.pager(
        summary = "In recorded order",
        first = after.isEmpty() ? null : Paths.results(run.app(), run.id(), verdict, group, ""),
        next = page.next() == null ? null : Paths.results(run.app(), run.id(), verdict, group, page.next()))
  @endif
</section>
`)
