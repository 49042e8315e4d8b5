@param dev.repeater.storage.result.Verdict verdict
@param boolean unstable
@param boolean borrowed
@template.part.verdict(verdict)
@if(unstable)
  <span class="badge bg-yellow-lt" title="It failed, and then passed when repeated alone">unstable</span>
@endif
@if(borrowed)
  <span class="badge bg-azure-lt" title="A read was answered from another recording">borrowed</span>
@endif
