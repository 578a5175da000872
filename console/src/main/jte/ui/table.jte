@import dev.doorbuster.console.client.model.PageResponse
@import dev.doorbuster.console.web.PageContext
@import gg.jte.Content
@param PageContext page
@param PageResponse<?> results
@param String columns
@param String empty
@param Content rows
@param boolean paged = false
<%-- Columns are separated by |, and one that starts with # holds numbers. --%>
@if(results.items().isEmpty())
  <p class="empty">${empty}</p>
@else
  <div class="scroll" tabindex="0">
    <table>
      <thead><tr>@for(var column : columns.split("[|]"))<th scope="col" class="${column.startsWith("#") ? "num" : null}">${column.replace("#", "")}</th>@endfor</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>
@endif
@if(paged)@template.ui.pager(page, results)@endif
