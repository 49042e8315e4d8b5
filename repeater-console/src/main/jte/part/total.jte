@param String name
@param long count
@param String colour
@param String href
<div class="col-6 col-md-3">
  <a class="card card-sm card-link" href="${href}">
    <div class="card-body">
      <div class="subheader">${name}</div>
      <div class="h1 mb-0 ${count > 0 ? colour : "text-secondary"}">${dev.repeater.console.page.Words.number(count)}</div>
    </div>
  </a>
</div>
