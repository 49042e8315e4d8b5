@import dev.repeater.console.app.AgentView
@import dev.repeater.console.page.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param String app
@param SettingsForm form
@param dev.repeater.model.link.Settings stored
@param java.util.List<AgentView> agents
@param Notice notice = null
!{long applied = agents.stream().filter(AgentView::settingsApplied).count();}
!{boolean spreading = applied < agents.size();}
@template.layout.console(csrf = csrf, title = "Settings of " + app, app = app, section = "settings", content = @`
<div class="heading">
  <div>
    <h1>Settings</h1>
    <p class="origin text-secondary" id="applied" hx-get="${spreading ? Paths.settings(app) : null}" hx-trigger="${spreading ? "every 1s" : null}" hx-select="#applied" hx-swap="outerHTML">
      <span>Revision ${stored.revision()}</span>
      <a href="${Paths.agents(app)}">${agents.isEmpty() ? "No agent is connected; each gets these when it connects" : "applied by " + Words.number(applied) + " of " + Words.count(agents.size(), "agent")}</a>
    </p>
  </div>
</div>
@template.part.notice(notice)
@if(form.revision() != stored.revision())
  <p>Your edit is kept below. <a href="${Paths.settings(app)}" target="_blank">Open the current settings</a> beside it.</p>
@endif
@if(stored.frozen())
  <div class="alert alert-warning" role="alert"><span>The app is frozen, so no agent records. <a href="${Paths.agents(app)}">Resume it on the agents page.</a></span></div>
@endif
<form method="post" action="${Paths.settings(app)}">
  @template.part.csrf(csrf)
  <input type="hidden" name="revision" value="${form.revision()}">
  <div class="row g-3">
    <div class="col-lg-6">
      <section class="card h-100">
        <div class="card-header"><h2 class="card-title">How much is recorded</h2></div>
        <div class="card-body">
          <div class="mb-3">
            <label class="form-label" for="sample">Sampling of each endpoint</label>
            <input class="form-control data" id="sample" name="sample" value="${form.sample()}" spellcheck="false">
            <div class="form-hint">A rate such as 30/min, a share such as 5%, all, or none. Empty leaves it to each agent's own option.</div>
          </div>
          @template.part.lines("endpoints", "Rules for endpoints", form.endpoints(), "One to a line, such as GET /orders/{id} = 5%. The first that matches applies.")
        </div>
      </section>
    </div>
    <div class="col-lg-6">
      <section class="card h-100">
        <div class="card-header"><h2 class="card-title">What is recorded</h2></div>
        <div class="card-body">
          @template.part.lines("include", "Include", form.include(), "One pattern to a line, such as /api/**. If there are any, nothing else is recorded.")
          @template.part.lines("exclude", "Exclude", form.exclude(), "Never recorded, whatever else is said; POST /login, for one.")
          <label class="form-check mb-0">
            <input class="form-check-input" type="checkbox" name="defaultExcludes" value="true" checked="${form.defaultExcludes()}">
            <span class="form-check-label">Leave out health checks and static files</span>
          </label>
        </div>
      </section>
    </div>
    <div class="col-12">
      <section class="card">
        <div class="card-header"><h2 class="card-title">What a replay may reach</h2></div>
        <div class="card-body pb-0">
          @template.part.lines("allow", "Allowed hosts", form.allow(), "One to a line, such as cache.test:6379 or *.cdn.test. Calls to them that no plugin answers really happen, writes too; all others are blocked.")
        </div>
      </section>
    </div>
  </div>
  <button class="btn btn-primary mt-3" id="save">Save</button>
</form>
`)
