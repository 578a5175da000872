@import dev.doorbuster.console.format.TextFormatter
@import dev.doorbuster.console.format.Urls
@import dev.doorbuster.console.web.PageContext
@param PageContext page
@param String url
@param String states
<nav class="chips" aria-label="Filter by state">
  @for(var state : ("|" + states).split("[|]"))
    <a href="${Urls.appendParameter(url, "state", state)}" aria-current="${state.equals(page.getQuery().getValue("state")) ? "true" : null}">${state.isEmpty() ? "All" : TextFormatter.formatLabel(state)}</a>
  @endfor
</nav>
