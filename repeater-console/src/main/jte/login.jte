@param String next
@param boolean refused
@param boolean expired
@template.layout.document(title = "Log in", content = @`
<main class="container container-tight py-6">
  <p class="navbar-brand justify-content-center mb-4 w-100"><img src="/assets/logo.svg" alt="" width="36" height="36">Repeater</p>
  <form class="card card-md" method="post" action="/login">
    <div class="card-body">
      <h1 class="h2 mb-3">Log in</h1>
      @if(refused)
        <div class="alert alert-danger" role="alert">That is not an admin token of this server.</div>
      @elseif(expired)
        <div class="alert alert-warning" role="alert">That link has been used, or has expired.</div>
      @endif
      <input type="hidden" name="next" value="${next}">
      <label class="form-label" for="token">Admin token</label>
      <input class="form-control" id="token" name="token" type="password" autocomplete="current-password" required autofocus>
      <p class="form-hint mt-2">The first one is in <code>admin.token</code> in the server's data folder. <code>repeater login</code> prints a link that needs none.</p>
      <button class="btn btn-primary w-100 mt-2">Log in</button>
    </div>
  </form>
</main>
`)
