@import dev.repeater.console.page.*
@import dev.repeater.replay.result.*
@import dev.repeater.storage.metadata.RunState
@import dev.repeater.storage.result.Verdict
@import java.time.temporal.ChronoUnit
@param org.springframework.security.web.csrf.CsrfToken csrf
@param RunView run
!{String title = run.build() == null ? "Run" : "Run on build " + run.build();}
!{boolean live = run.verdict() == null;}
@template.layout.console(csrf = csrf, title = title, app = run.app(), section = "runs", content = @`
<div id="run" hx-get="${live ? Paths.run(run.app(), run.id()) : null}" hx-trigger="${live ? "every 1s" : null}" hx-select="#run" hx-swap="outerHTML">
  <div class="heading">
    <div>
      <div class="page-pretitle">Run <span class="id">${run.id()}</span></div>
      <h1>${title} @template.part.state(run)</h1>
      <p class="origin text-secondary">
        <span>${Words.time(run.startedAt())}</span>
        @if(run.finishedAt() != null)
          <span>took ${Words.duration(ChronoUnit.MICROS.between(run.startedAt(), run.finishedAt()))}</span>
        @endif
        @if(run.unstable() > 0)
          <a href="${Paths.results(run.app(), run.id(), "", "unstable", "")}">${Words.number(run.unstable())} failed at first, and passed when repeated alone</a>
        @endif
        @if(run.borrowed() > 0)
          <a href="${Paths.results(run.app(), run.id(), "", "borrowed", "")}">${Words.number(run.borrowed())} passed once a cache was filled from another recording</a>
        @endif
      </p>
    </div>
  </div>
  @if(run.error() != null)
    <div class="alert alert-warning text-break" role="alert">${run.error()} Not replayed: ${Words.count(run.total() - run.done(), "recording")}.</div>
  @endif
  @if(run.warning() != null)
    <div class="alert alert-warning text-break" role="alert" id="warning">${run.warning()}</div>
  @endif
  @if(live)
    <div class="mb-3">
      <progress class="progress" max="${run.total()}" value="${run.done()}"></progress>
      <div class="text-secondary mt-1">${run.state() == RunState.WAITING ? "Waiting for a free agent with mode=replay" : Words.number(run.done()) + " of " + Words.number(run.total()) + " replayed"}</div>
    </div>
  @endif
  <div class="row g-3 mb-4" id="totals">
    @template.part.total("Recordings", run.total(), "", Paths.results(run.app(), run.id(), "", "", ""))
    @template.part.total("Passed", run.passed(), "text-green", Paths.results(run.app(), run.id(), "passed", "", ""))
    @template.part.total("Failed", run.failed(), "text-red", Paths.results(run.app(), run.id(), "failed", "", ""))
    @template.part.total("Unjudged", run.unjudged(), "text-orange", Paths.results(run.app(), run.id(), "unjudged", "", ""))
  </div>
  @if(run.verdict() == Verdict.PASSED)
    <div class="card empty h-auto">
      <p class="empty-title">This build behaves as recorded</p>
      <p class="empty-subtitle text-secondary mb-0">Every response and every write is the same.</p>
    </div>
  @endif
  @for(GroupView group : run.groups())
    !{var alike = run.groups().stream().filter(each -> each.verdict() == group.verdict()).toList();}
    @if(alike.get(0) == group)
      <h2 class="h3 mb-2">${group.verdict() == Verdict.FAILED ? Words.count(alike.size(), "cause") : Words.count(alike.size(), "reason") + " for not judging"}</h2>
    @endif
    <section class="card mb-3 group">
      <div class="card-status-start ${group.verdict() == Verdict.FAILED ? "bg-red" : "bg-yellow"}"></div>
      <div class="card-body">
        <div class="heading align-items-start flex-md-nowrap mb-0">
          <div class="text-break">
            <h3 class="mb-0">${group.title()}</h3>
            <div class="text-secondary">
              <a href="${Paths.results(run.app(), run.id(), "", group.key(), "")}">${Words.count(group.count(), "recording")}</a>
              of ${String.join(", ", group.endpoints())}
            </div>
          </div>
          <a class="btn btn-sm flex-shrink-0" href="${Paths.result(run.app(), run.id(), group.example().recordingId())}">Open example</a>
        </div>
        @template.part.differences(group.example().differences(), group.label(), group.site())
      </div>
    </section>
  @endfor
</div>
`)
