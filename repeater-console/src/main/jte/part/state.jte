@import dev.repeater.console.page.Words
@import dev.repeater.storage.metadata.RunState
@param dev.repeater.replay.result.RunView run
@if(run.verdict() != null)
  @template.part.verdict(run.verdict())
@endif
@if(run.state() != RunState.FINISHED)
  <span class="badge ${run.state() == RunState.ABORTED ? "bg-secondary-lt" : "bg-blue-lt"}">${Words.name(run.state())}</span>
@endif
