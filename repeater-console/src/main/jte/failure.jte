@param org.springframework.http.HttpStatus status
@param String reason
@template.layout.document(title = status.getReasonPhrase(), content = @`
<main class="container container-tight py-6">
  <div class="empty">
    <div class="empty-header">${status.value()}</div>
    <h1 class="empty-title">${status.getReasonPhrase()}</h1>
    <p class="empty-subtitle text-secondary text-break">${reason}</p>
    <div class="empty-action"><a class="btn btn-primary" href="/">Go to the apps</a></div>
  </div>
</main>
`)
