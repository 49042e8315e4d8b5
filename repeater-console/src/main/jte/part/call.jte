@import dev.repeater.console.page.Words
@import dev.repeater.model.Effect
@param dev.repeater.record.catalog.CallView call
@param int position
@param boolean open = true
@param boolean replayed = false
@param boolean diverged = false
@param gg.jte.Content marks = null
!{boolean housekeeping = call.effect() == Effect.HOUSEKEEPING;}
<details class="call${housekeeping ? " housekeeping" : ""}${diverged ? " diverged" : ""}" open="${diverged || (open && !housekeeping)}">
  <summary>
    <span class="position">${position + 1}</span>
    <span class="operation data">${Words.call(call)}</span>
    <span class="marks">
      ${marks}
      @if(call.times() > 1)
        <span class="badge bg-secondary-lt">${call.times()} times</span>
      @endif
      @if(call.error() != null)
        <span class="badge bg-red-lt">threw</span>
      @endif
      @if(call.effect().mayWrite())
        <span class="badge bg-purple-lt">write</span>
      @elseif(call.effect() == Effect.START_UP)
        <span class="badge bg-secondary-lt" title="Made while a class or a singleton was initialised, and not judged">start-up</span>
      @elseif(housekeeping)
        <span class="badge bg-secondary-lt">housekeeping</span>
      @endif
    </span>
  </summary>
  <div class="call-body">
    <p class="caption origin">
      <span>${call.kind()}, ${Words.duration(call.durationMicros())}</span>
      @if(!call.task().isEmpty())
        <span>task ${call.task()}</span>
      @endif
      @if(call.label() != null)
        <span>${call.label()}</span>
      @endif
      @if(call.site() != null)
        <span>${replayed ? "at" : "first seen at"} ${call.site()}</span>
      @endif
    </p>
    @template.part.payload(call.request())
    @template.part.answer(call)
  </div>
</details>
