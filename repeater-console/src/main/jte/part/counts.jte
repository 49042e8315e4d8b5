@import dev.repeater.console.page.Words
@param dev.repeater.console.doctor.Diagnosis.Counts counts
<div class="card mb-3 counts" id="counts">
  <div><div class="subheader">Seen</div><div class="h2 mb-0">${Words.number(counts.seen())}</div></div>
  <div><div class="subheader">Excluded</div><div class="h2 mb-0">${Words.number(counts.excluded())}</div></div>
  <div><div class="subheader">Sampled</div><div class="h2 mb-0">${Words.number(counts.sampled())}</div></div>
  <div><div class="subheader">Dropped</div><div class="h2 mb-0${counts.dropped() > 0 ? " text-orange" : ""}">${Words.number(counts.dropped())}</div></div>
  <div><div class="subheader">Sent</div><div class="h2 mb-0">${Words.number(counts.sent())}</div></div>
</div>
