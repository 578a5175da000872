@import dev.doorbuster.console.client.model.SaleResponse
@import dev.doorbuster.console.format.TextFormatter
@param SaleResponse sale
<progress max="${Math.max(1, sale.stock())}" value="${sale.stock() - sale.available()}" aria-label="Units taken"></progress>
<small>${TextFormatter.formatCount(sale.stock() - sale.available())} of ${TextFormatter.formatCount(sale.stock(), "unit")} taken</small>
