@import dev.repeater.console.app.AgentView
@import dev.repeater.console.doctor.*
@import dev.repeater.console.page.*
@import dev.repeater.model.link.Mode
@param org.springframework.security.web.csrf.CsrfToken csrf
@param Diagnosis diagnosis
@param Slice<AgentView> page
@param String filter
@param String search
@param java.time.Instant now
@param Notice notice = null
!{String app = diagnosis.app();}
!{long problems = diagnosis.findings().stream().filter(Finding::problem).count();}
@template.layout.console(csrf = csrf, title = "Agents of " + app, app = app, section = "agents", content = @`
<div class="heading">
  <div>
    <h1>Agents <span class="badge ${problems == 0 ? "bg-green-lt" : "bg-red-lt"}" id="health">${problems == 0 ? "healthy" : Words.count(problems, "problem")}</span></h1>
    <p class="origin text-secondary">
      <span>${Words.number(diagnosis.agents().size())} connected</span>
      <span>${Words.count(diagnosis.recordings(), "recording")} stored</span>
      <span>as of ${Words.time(now)}</span>
    </p>
  </div>
  @template.part.controls(csrf = csrf, diagnosis = diagnosis)
</div>
@template.part.notice(notice)
@template.part.findings(app, diagnosis.findings())
@if(diagnosis.agents().stream().anyMatch(agent -> agent.mode() == Mode.RECORD))
  @template.part.counts(diagnosis.counts())
@endif
@if(!diagnosis.agents().isEmpty())
  <section class="card" id="list">
    <div class="card-header flex-wrap gap-2">
      <h2 class="card-title">${filter.isEmpty() ? "Instances" : "Instances: " + filter}</h2>
      @if(!filter.isEmpty() || !search.isEmpty())
        <a href="${Paths.agents(app)}#list">Show all</a>
      @endif
      <form class="ms-auto" method="get" action="${Paths.agents(app)}#list">
        <input type="hidden" name="finding" value="${filter}">
        <input class="form-control form-control-sm" type="search" name="q" value="${search}" placeholder="Host, build, mode" aria-label="Search by host, build, environment or mode">
      </form>
    </div>
    <div class="table-responsive">
      <table class="table card-table table-vcenter table-hover text-nowrap dense">
        <thead><tr><th>Host</th><th>State</th><th>Findings</th><th>Build</th><th>Sampling</th><th class="text-end">Seen</th><th class="text-end">Sampled</th><th class="text-end">Dropped</th><th class="text-end">Sent</th><th class="text-end">Heard</th></tr></thead>
        <tbody>
        @for(AgentView agent : page.items())
          <tr>
            <td class="text-wrap text-break"><a href="${Paths.agent(app, agent.instance())}">${agent.host().isBlank() ? "unnamed" : agent.host()}</a> <span class="caption text-nowrap">pid ${agent.pid()}</span></td>
            <td>@template.part.agentState(agent)</td>
            <td class="text-wrap">
              @for(Finding finding : diagnosis.about(agent))
                <span class="badge ${finding.problem() ? "bg-red-lt" : "bg-yellow-lt"}" title="${finding.summary()}">${Words.name(finding.kind())}</span>
              @endfor
            </td>
            <td class="text-secondary text-wrap text-break">${agent.build()}</td>
            @if(agent.mode() == Mode.RECORD)
              <td>${agent.sample()}</td>
              <td class="text-end">${Words.number(agent.count("seen"))}</td>
              <td class="text-end">${Words.number(agent.count("sampled"))}</td>
              <td class="text-end ${agent.dropped() > 0 ? "text-orange" : "text-secondary"}">${Words.number(agent.dropped())}</td>
              <td class="text-end">${Words.number(agent.count("sent"))}</td>
            @else
              <td colspan="5"></td>
            @endif
            <td class="text-end text-secondary">${Words.ago(agent.lastSeen(), now)}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.part.pager(
        summary = page.items().size() + " of " + Words.count(page.total(), "agent") + ", those with findings first",
        first = page.number() == 1 ? null : Paths.agents(app, filter, search, 1) + "#list",
        next = page.more() ? Paths.agents(app, filter, search, page.number() + 1) + "#list" : null)
  </section>
@endif
@template.part.reached(diagnosis.reached())
`)
