@import dev.repeater.console.page.*
@param dev.repeater.model.value.Value value
<div class="payload">
  @for(Block block : Blocks.of(value))
    @if(block instanceof Block.Fact fact)
      <span class="fact"><span class="caption">${fact.title()}</span> <span class="data">${fact.text()}</span></span>
    @elseif(block instanceof Block.Fields fields)
      <details open="${!fields.folded()}">
        <summary class="caption">${fields.title()} (${fields.fields().size()})</summary>
        <dl class="fields data">
          @for(Block.Fact field : fields.fields())
            <dt>${field.title()}</dt><dd>${field.text()}</dd>
          @endfor
        </dl>
      </details>
    @elseif(block instanceof Block.Grid grid)
      <div>
        <div class="caption">${grid.title()}</div>
        <div class="grid-frame">
          <table class="data">
            <thead><tr>@for(String column : grid.columns())<th>${column}</th>@endfor</tr></thead>
            <tbody>
            @for(var row : grid.rows())
              <tr>@for(String cell : row)<td>${cell}</td>@endfor</tr>
            @endfor
            </tbody>
          </table>
        </div>
        @if(grid.omitted() > 0)
          <div class="caption">and ${Words.count(grid.omitted(), "more row")}</div>
        @endif
      </div>
    @elseif(block instanceof Block.Code code)
      <div>
        <div class="caption">${code.title()}</div>
        <pre>${code.text()}</pre>
      </div>
    @endif
  @endfor
</div>
