@import dev.repeater.console.host.HostView
@import dev.repeater.console.page.*
@import dev.repeater.storage.metadata.Mount
@param org.springframework.security.web.csrf.CsrfToken csrf
@param Slice<HostView> page
@param String search
@param String server
@param Notice notice = null
!{boolean busy = page.items().stream().flatMap(host -> host.jvms().stream()).anyMatch(jvm -> jvm.request() != null && !jvm.request().over());}
@template.layout.console(csrf = csrf, title = "Hosts", section = "hosts", content = @`
<div class="heading">
  <h1>Hosts</h1>
  @if(page.total() > 0 || !search.isEmpty())
    <form method="get" action="/hosts">
      <input class="form-control" type="search" name="q" value="${search}" placeholder="Host, program, app" aria-label="Search by host, program or app">
    </form>
  @endif
</div>
@template.part.notice(notice)
@if(page.total() > 0 || !search.isEmpty())
  <section class="card mb-3" id="hosts" hx-get="${busy ? Paths.hosts(search, page.number()) : null}" hx-trigger="${busy ? "every 1s" : null}" hx-select="#hosts" hx-swap="outerHTML">
    <div class="table-responsive">
      <table class="table card-table table-vcenter dense">
        <thead><tr><th>Host</th><th>Pid</th><th>Main class or jar</th><th>Started</th><th>Allowed as</th><th>Agent</th><th></th></tr></thead>
        <tbody>
        @for(HostView host : page.items())
          @for(HostView.Jvm jvm : host.jvms())
            !{HostView.Request last = jvm.request();}
            <tr id="jvm-${host.name()}-${jvm.pid()}">
              <td class="text-nowrap ${jvm == host.jvms().get(0) ? "fw-medium" : "text-secondary"}">${host.name()}</td>
              <td>${jvm.pid()}</td>
              <td class="data${jvm.app() == null ? " text-secondary" : ""}">${jvm.main()}</td>
              <td class="text-secondary text-nowrap">${Words.time(jvm.startedAt())}</td>
              <td class="text-nowrap">
                @if(jvm.app() == null)
                  <span class="text-secondary">not allowed</span>
                @else
                  <a href="${Paths.agents(jvm.app())}">${jvm.app()}</a>
                @endif
              </td>
              <td class="text-break">
                @if(last != null && !last.over())
                  <span class="badge bg-blue-lt">${Words.name(last.action())}ing</span>
                @elseif(jvm.attached() == null)
                  <span class="text-secondary">${last != null && last.state() == Mount.State.DONE ? Words.name(last.action()) + "ed" : "unknown"}</span>
                @elseif(jvm.attached())
                  <span class="badge bg-green-lt">attached</span>
                @else
                  <span class="text-secondary">none</span>
                @endif
                @if(last != null && last.error() != null)
                  <div class="text-red small cause">Could not ${Words.name(last.action())}: ${last.error()}</div>
                @endif
              </td>
              <td class="text-end text-nowrap">
                @if(jvm.app() != null && (last == null || last.over()))
                  <form method="post" action="${Paths.hosts(search, page.number())}">
                    @template.part.csrf(csrf)
                    <input type="hidden" name="host" value="${host.name()}">
                    <input type="hidden" name="pid" value="${jvm.pid()}">
                    <input type="hidden" name="startedAt" value="${jvm.startedAt().toString()}">
                    @if(!Boolean.TRUE.equals(jvm.attached()))
                      <button class="btn btn-sm btn-primary" name="action" value="ATTACH">Attach</button>
                    @endif
                    @if(!Boolean.FALSE.equals(jvm.attached()))
                      <button class="btn btn-sm" name="action" value="DETACH">Detach</button>
                    @endif
                  </form>
                @endif
              </td>
            </tr>
          @else
            <tr><td class="fw-medium text-nowrap">${host.name()}</td><td class="text-secondary" colspan="6">Its user runs no JVM.</td></tr>
          @endfor
        @endfor
        </tbody>
      </table>
    </div>
    @template.part.pager(
        summary = page.items().size() + " of " + Words.count(page.total(), "host"),
        first = page.number() == 1 ? null : Paths.hosts(search, 1),
        next = page.more() ? Paths.hosts(search, page.number() + 1) : null)
  </section>
@endif
<section class="card">
  <div class="card-body">
    <h2 class="card-title mb-1">${page.total() == 0 && search.isEmpty() ? "No host is connected" : "Add a host"}</h2>
    <p class="text-secondary">A host lists its machine's JVMs, and attaches a recording agent to those that it allows when you ask here. Make it a token with <code>./repeater token create --mode host</code>, and run it as the JVMs' user:</p>
    <pre class="mb-0">export REPEATER_SERVER=${server} REPEATER_TOKEN=...
./repeater host --allow 'my-app=my-app*.jar'</pre>
  </div>
</section>
`)
