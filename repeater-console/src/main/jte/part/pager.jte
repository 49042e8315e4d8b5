@param String summary
@param String first
@param String next
<div class="card-footer d-flex align-items-center gap-2">
  <span class="text-secondary me-auto">${summary}</span>
  @if(first != null)
    <a class="btn btn-sm" href="${first}">First page</a>
  @endif
  @if(next != null)
    <a class="btn btn-sm" rel="next" href="${next}">Next page</a>
  @endif
</div>
