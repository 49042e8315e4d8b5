@param dev.repeater.console.page.Notice notice
@if(notice != null)
  <div class="alert ${notice.good() ? "alert-success" : "alert-danger"} text-break" role="alert" id="notice">${notice.text()}</div>
@endif
