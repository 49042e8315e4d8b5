@import dev.repeater.console.app.AppView
@import dev.repeater.console.page.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param java.util.List<AppView> apps
@param String server
@template.layout.console(csrf = csrf, title = "Apps", section = "apps", content = @`
<h1 class="mb-3">Apps</h1>
@if(!apps.isEmpty())
  <div class="card mb-3 table-responsive">
    <table class="table card-table table-vcenter table-hover">
      <thead><tr><th>App</th><th class="text-end">Recordings</th><th class="text-end">Agents connected</th><th class="text-end">First seen</th></tr></thead>
      <tbody>
      @for(AppView app : apps)
        <tr>
          <td><a class="fw-medium" href="${Paths.recordings(app.name())}">${app.name()}</a></td>
          <td class="text-end">${Words.number(app.recordings())}</td>
          <td class="text-end"><a href="${Paths.agents(app.name())}">${Words.number(app.agents())}</a></td>
          <td class="text-end text-secondary">${Words.time(app.createdAt())}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
@endif
<section class="card">
  <div class="card-body">
    <h2 class="card-title mb-1">${apps.isEmpty() ? "No app yet" : "Add an app"}</h2>
    <p class="text-secondary">An app appears here when its first agent connects. With an admin token in <code>REPEATER_TOKEN</code>, start yours like this:</p>
    <pre class="mb-0">export REPEATER_SERVER=${server}
REPEATER_TOKEN=$(./repeater token create --app my-app) \
  java "-javaagent:$(./repeater agent-path)=app=my-app" -jar my-app.jar</pre>
  </div>
</section>
`)
