@import dev.doorbuster.console.format.TextFormatter
@param String state
<span class="badge" data-state="${state}">${TextFormatter.formatLabel(state)}</span>
