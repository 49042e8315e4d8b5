@import dev.repeater.console.page.*
@import dev.repeater.console.run.ResultView
@import dev.repeater.diff.judge.Finding
@import dev.repeater.model.Effect
@import dev.repeater.model.Match
@import dev.repeater.storage.result.Verdict
@param org.springframework.security.web.csrf.CsrfToken csrf
@param dev.repeater.replay.result.RunView run
@param ResultView result
@template.layout.console(csrf = csrf, title = result.endpoint(), app = run.app(), section = "runs", content = @`
<div class="heading">
  <div>
    <div class="page-pretitle"><a href="${Paths.run(run.app(), run.id())}">Run <span class="id">${run.id()}</span></a></div>
    <h1>${result.endpoint()} @template.part.outcome(result.verdict(), result.unstable(), result.borrowed())</h1>
  </div>
  @if(result.recorded() != null)
    <a class="btn" href="${Paths.recording(run.app(), result.recordingId())}">Open the recording</a>
  @endif
</div>
@for(int i = 0; i < result.findings().size(); i++)
  !{Finding finding = result.findings().get(i);}
  !{boolean failed = result.verdict() == Verdict.FAILED;}
  @if(i == 0 || !finding.consequence())
    <section class="card mb-3 finding">
      <div class="card-status-start ${finding.consequence() ? "bg-secondary" : failed ? "bg-red" : "bg-yellow"}"></div>
      <div class="card-body">
        <div class="subheader">${!failed ? "Not judged" : i == 0 ? "First divergence" : "Then"}</div>
        <h2 class="h3 mb-0 text-break">${finding.title()}</h2>
        @template.part.differences(finding.differences(), finding.label(), finding.site())
      </div>
    </section>
  @endif
@endfor
!{var consequences = result.findings().stream().skip(1).filter(Finding::consequence).toList();}
@if(!consequences.isEmpty())
  <section class="card mb-3" id="consequences">
    <div class="card-header"><h2 class="card-title">As a consequence</h2></div>
    @for(Finding finding : consequences)
      <details class="call">
        <summary><span class="operation">${finding.title()}</span></summary>
        <div class="px-4 pb-3">@template.part.differences(finding.differences(), finding.label(), finding.site())</div>
      </details>
    @endfor
  </section>
@endif
@for(String note : result.notes())
  <div class="alert alert-info text-break">${note}</div>
@endfor
@if(result.recorded() == null)
  <div class="alert alert-info">The recording has been deleted, so its calls cannot be shown.</div>
@else
  <section class="card mb-3">
    <div class="card-body">
      <h2 class="subheader">Request</h2>
      @template.part.payload(result.recorded().entry().request())
    </div>
  </section>
  <div class="row g-3">
    <div class="col-lg-6">
      @template.part.side(id = "recorded", title = "Recorded", entry = result.recorded().entry(), calls = @`
        !{var recorded = result.recorded().calls().stream().filter(each -> each.call().effect() != Effect.HOUSEKEEPING).toList();}
        @for(int i = 0; i < recorded.size(); i++)
          !{ResultView.RecordedCall each = recorded.get(i);}
          @template.part.call(call = each.call(), position = i, open = false, diverged = each.firstDivergence(), marks = @`
            @if(!each.used() && each.call().effect() != Effect.START_UP && result.replayed() != null)
              <span class="badge bg-orange-lt">not replayed</span>
            @endif
          `)
        @endfor
      `)
    </div>
    <div class="col-lg-6">
      @if(result.replayed() == null)
        <div class="card empty h-auto text-secondary">No replay came back.</div>
      @else
        @template.part.side(id = "replayed", title = "Replayed on build " + run.build(), entry = result.replayed().entry(), calls = @`
          !{var replayed = result.replayed().calls().stream().filter(each -> each.firstDivergence() || each.call().effect() != Effect.HOUSEKEEPING).toList();}
          @for(int i = 0; i < replayed.size(); i++)
            !{ResultView.ReplayedCall each = replayed.get(i);}
            @template.part.call(call = each.call(), position = i, open = false, replayed = true, diverged = each.firstDivergence(), marks = @`
              @if(each.match() != null && each.match() != Match.EXACT)
                <span class="badge ${each.match() == Match.BORROWED || each.match() == Match.ALLOWED ? "bg-azure-lt" : "bg-red-lt"}">${Words.name(each.match())}</span>
              @endif
            `)
          @endfor
        `)
      @endif
    </div>
  </div>
@endif
`)
