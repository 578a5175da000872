package dev.doorbuster.console.client;

import dev.doorbuster.console.client.model.MailResponse;
import dev.doorbuster.console.client.model.PageResponse;
import java.util.Map;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;

/** The API of the mail catcher that {@code doorbuster up} runs. */
@HttpExchange
public interface MailCatcherClient {
  @GetExchange("/v1/mails")
  PageResponse<MailResponse> listMails(@RequestParam Map<String, ?> query);

  @GetExchange("/v1/mails/{id}")
  MailResponse getMail(@PathVariable String id);
}
