@import dev.repeater.storage.result.Verdict
@param Verdict verdict
<span class="badge verdict ${verdict == Verdict.PASSED ? "bg-green-lt" : verdict == Verdict.FAILED ? "bg-red-lt" : "bg-yellow-lt"}">${dev.repeater.console.page.Words.name(verdict)}</span>
