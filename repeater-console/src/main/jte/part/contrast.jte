@import dev.repeater.console.page.Contrast
@param String text
@param String other
!{Contrast parts = Contrast.of(text, other);}
<div>${parts.before()}@if(!parts.changed().isEmpty())<mark>${parts.changed()}</mark>@endif${parts.after()}</div>
