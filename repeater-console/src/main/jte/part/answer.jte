@param dev.repeater.record.catalog.CallView call
@template.part.payload(call.response())
@if(call.error() != null)
  <div class="thrown">
    <div class="caption">threw</div>
    @template.part.payload(call.error())
  </div>
@endif
