@import dev.repeater.console.page.Words
@import dev.repeater.model.link.Reach
@param java.util.List<dev.repeater.storage.metadata.Activity.Reached> reached
@if(!reached.isEmpty())
  <section class="card mt-3" id="reached">
    <div class="card-header"><h2 class="card-title">Reached outside the JVM, with no plugin to answer</h2></div>
    <div class="table-responsive">
      <table class="table card-table table-vcenter">
        <thead><tr><th>When</th><th>Kind</th><th>Target</th><th>First called from</th><th class="text-end">Times</th></tr></thead>
        <tbody>
        @for(var reach : reached)
          <tr>
            <td>
              @if(reach.reason() == Reach.Reason.NO_PLUGIN)
                <span class="badge bg-red-lt">in a recorded request</span>
              @elseif(reach.reason() == Reach.Reason.BLOCKED)
                <span class="badge bg-yellow-lt">blocked in replay</span>
              @else
                <span class="badge bg-blue-lt">${reach.reason() == Reach.Reason.ALLOWED ? "allowed in replay" : "a replaying JVM's start-up"}</span>
              @endif
            </td>
            <td>${reach.kind()}</td>
            <td class="data">${reach.target()}</td>
            <td class="data text-secondary">${reach.site()}</td>
            <td class="text-end">${Words.number(reach.count())}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
