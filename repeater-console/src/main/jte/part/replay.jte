@import dev.repeater.console.page.*
@param org.springframework.security.web.csrf.CsrfToken csrf
@param String app
@param Fleet agents
@param String label
@param String endpoint = ""
@param String recording = ""
@if(agents.replayBuilds().isEmpty())
  <p class="text-secondary mb-0">To replay, start a build with <code>mode=replay</code> in the agent's options.</p>
@else
  <form class="d-flex gap-2" method="post" action="${Paths.runs(app)}">
    @template.part.csrf(csrf)
    <input type="hidden" name="endpoint" value="${endpoint}">
    <input type="hidden" name="recording" value="${recording}">
    <select class="form-select" name="build" aria-label="Build to replay on">
      @for(String build : agents.replayBuilds())
        <option value="${build}">on build ${build}</option>
      @endfor
    </select>
    <button class="btn btn-primary flex-shrink-0" id="replay">${label}</button>
  </form>
@endif
