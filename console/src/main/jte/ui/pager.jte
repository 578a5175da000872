@import dev.doorbuster.console.client.model.PageResponse
@import dev.doorbuster.console.web.PageContext
@param PageContext page
@param PageResponse<?> results
@if(results.next() != null || page.getQuery().hasValue("after"))
  <nav class="pager" aria-label="More of the list">
    @if(page.getQuery().hasValue("after"))<a class="button" href="${page.buildPageUrl(null)}">First page</a>@endif
    @if(results.next() != null)<a class="button" href="${page.buildPageUrl(results.next())}">Next page</a>@endif
  </nav>
@endif
