@import dev.doorbuster.console.client.model.PageResponse
@import dev.doorbuster.console.format.Urls
@import dev.doorbuster.console.web.PageContext
@param PageContext page
@param PageResponse<String> users
@param String empty
@if(users.items().isEmpty())
  <p class="empty">${empty}</p>
@else
  <div class="chips">@for(var user : users.items())<a href="${Urls.expand("/users?userId=%s", user)}">${user}</a>@endfor</div>
@endif
@template.ui.pager(page, users)
