@import dev.repeater.console.page.Blocks
@import dev.repeater.diff.judge.Difference
@param java.util.List<Difference> differences
@param String label
@param String site
@if(label != null || site != null)
  <p class="caption origin mt-1">
    @if(label != null)
      <span>${label}</span>
    @endif
    @if(site != null)
      <span>at ${site}</span>
    @endif
  </p>
@endif
@if(!differences.isEmpty())
  <table class="differences">
    <thead><tr class="caption"><th>Path</th><th>Recorded</th><th>Replayed</th></tr></thead>
    <tbody class="data">
    @for(Difference difference : differences)
      !{String recorded = Blocks.differing(difference.recorded());}
      !{String replayed = Blocks.differing(difference.replayed());}
      <tr>
        <td>${difference.path()}</td>
        <td class="recorded">@template.part.contrast(recorded, replayed)</td>
        <td class="replayed">@template.part.contrast(replayed, recorded)</td>
      </tr>
    @endfor
    </tbody>
  </table>
@endif
