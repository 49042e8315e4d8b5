@param String id
@param String title
@param dev.repeater.record.catalog.CallView entry
@param gg.jte.Content calls
<section class="card" id="${id}">
  <div class="card-header"><h2 class="card-title text-break">${title}</h2></div>
  ${calls}
  <div class="card-body">
    <h3 class="subheader">Response</h3>
    @template.part.answer(entry)
  </div>
</section>
