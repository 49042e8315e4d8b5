@import dev.repeater.console.doctor.Finding
@import dev.repeater.console.page.*
@param String app
@param java.util.List<Finding> findings
@if(!findings.isEmpty())
  <section class="card mb-3" id="findings">
    <div class="list-group list-group-flush">
      @for(Finding finding : findings)
        <div class="list-group-item diagnosis">
          <span class="badge ${finding.problem() ? "bg-red-lt" : "bg-yellow-lt"}">${Words.name(finding.kind())}</span>
          <div class="text-break">
            <div class="${finding.problem() ? "fw-bold" : ""}">${finding.summary()}</div>
            <div class="text-secondary">${finding.advice()}</div>
          </div>
          @if(!finding.instances().isEmpty())
            <a class="text-nowrap" href="${Paths.agents(app, Words.name(finding.kind()), "", 1)}#list">${Words.count(finding.instances().size(), "agent")}</a>
          @endif
        </div>
      @endfor
    </div>
  </section>
@endif
