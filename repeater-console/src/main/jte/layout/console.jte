@import dev.repeater.console.page.Paths
@import gg.jte.Content
@import org.springframework.security.web.csrf.CsrfToken
@param CsrfToken csrf
@param String title
@param String app = null
@param String section = ""
@param Content content
@template.layout.document(title = title, content = @`
<header class="navbar navbar-expand">
  <div class="container-xl">
    <a class="navbar-brand" href="/"><img src="/assets/logo.svg" alt="" width="28" height="28">Repeater</a>
    @if(app != null)
      <span class="app-name text-truncate">${app}</span>
      <ul class="navbar-nav">
        <li class="nav-item${section.equals("recordings") ? " active" : ""}"><a class="nav-link" href="${Paths.recordings(app)}">Recordings</a></li>
        <li class="nav-item${section.equals("runs") ? " active" : ""}"><a class="nav-link" href="${Paths.runs(app)}">Runs</a></li>
        <li class="nav-item${section.equals("agents") ? " active" : ""}"><a class="nav-link" href="${Paths.agents(app)}">Agents</a></li>
        <li class="nav-item${section.equals("settings") ? " active" : ""}"><a class="nav-link" href="${Paths.settings(app)}">Settings</a></li>
      </ul>
    @else
      <ul class="navbar-nav ms-3">
        <li class="nav-item${section.equals("apps") ? " active" : ""}"><a class="nav-link" href="/">Apps</a></li>
        <li class="nav-item${section.equals("hosts") ? " active" : ""}"><a class="nav-link" href="/hosts">Hosts</a></li>
      </ul>
    @endif
    <form class="ms-auto" method="post" action="/logout">
      @template.part.csrf(csrf)
      <button class="btn btn-ghost-secondary">Log out</button>
    </form>
  </div>
</header>
<main class="container-xl py-4">
${content}
</main>
`)
