@param String name
@param String label
@param String value
@param String hint
<div class="mb-3">
  <label class="form-label" for="${name}">${label}</label>
  <textarea class="form-control data" id="${name}" name="${name}" rows="${Math.min(12, 2 + value.lines().count())}" spellcheck="false">${value}</textarea>
  <div class="form-hint">${hint}</div>
</div>
