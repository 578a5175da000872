@import dev.doorbuster.console.client.model.MailResponse
@import dev.doorbuster.console.client.model.PageResponse
@import dev.doorbuster.console.web.PageContext
@import dev.doorbuster.console.web.Section
@param PageContext page
@param PageResponse<MailResponse> mails
@template.ui.page(page, Section.MESSAGES, "Messages", body = @`
<section class="card">
  @template.ui.filter(page, "Search", body = @`@template.ui.field(page.getQuery(), "to", "Sent to", "search")`)
  @template.ui.table(page, mails, "Subject|To|Caught", "No mail here. What this system sends is caught, and never leaves the machine.", paged = true, rows = @`
    @for(var mail : mails.items())
      <tr>
        <td class="wide"><a href="/mail/${mail.id()}">${mail.getDisplaySubject()}</a></td>
        <td>${String.join(", ", mail.to())}</td>
        <td>${page.getTimeFormatter().format(mail.at())}</td>
      </tr>
    @endfor
  `)
</section>
`)
