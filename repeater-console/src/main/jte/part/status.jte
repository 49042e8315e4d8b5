@param Integer status
@if(status != null)
  <span class="badge ${status >= 500 ? "bg-red-lt" : status >= 400 ? "bg-orange-lt" : "bg-secondary-lt"}">${status}</span>
@endif
