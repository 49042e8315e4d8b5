@import dev.repeater.console.page.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param dev.repeater.record.catalog.RecordingView recording
@param Fleet agents
@template.layout.console(csrf = csrf, title = recording.endpoint(), app = recording.app(), section = "recordings", content = @`
<div class="heading">
  <div>
    <div class="page-pretitle">Recording <span class="id">${recording.id()}</span></div>
    <h1>${recording.endpoint()} @template.part.status(recording.status())</h1>
    <p class="origin text-secondary">
      <span>${Words.time(recording.startedAt())}</span>
      <span>took ${Words.duration(recording.durationMicros())}</span>
      <span>build ${recording.build()}</span>
      <span>environment ${recording.environment()}</span>
      @if(recording.traceId() != null)
        <span>trace ${recording.traceId()}</span>
      @endif
    </p>
  </div>
  @template.part.replay(csrf = csrf, app = recording.app(), agents = agents, recording = recording.id(), label = "Replay")
</div>
@if(recording.incomplete() != null)
  <div class="alert alert-warning">This recording is incomplete: ${recording.incomplete()}</div>
@endif
<section class="card mb-3" id="entry">
  <div class="card-body">
    <div class="row g-4">
      <div class="col-md-6">
        <h3 class="subheader">Request</h3>
        @template.part.payload(recording.entry().request())
      </div>
      <div class="col-md-6">
        <h3 class="subheader">Response</h3>
        @template.part.answer(recording.entry())
      </div>
    </div>
  </div>
</section>
<section class="card" id="calls">
  <div class="card-header"><h2 class="card-title">${Words.count(recording.calls().size(), "call")}</h2></div>
  @for(int i = 0; i < recording.calls().size(); i++)
    @template.part.call(call = recording.calls().get(i), position = i, open = recording.calls().size() <= 25)
  @endfor
</section>
`)
