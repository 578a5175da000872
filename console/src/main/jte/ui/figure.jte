@import dev.doorbuster.console.format.TextFormatter
@param String label
@param long number
@param String state = null
<div class="figure" data-state="${state}"><dt>${label}</dt><dd>${TextFormatter.formatCount(number)}</dd></div>
