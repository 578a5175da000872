package dev.doorbuster.push.message;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/messages")
class MessageController {
  record MessageAcceptedResponse(String id) {}

  private final MessageService messageService;

  MessageController(MessageService messageService) {
    this.messageService = messageService;
  }

  @Operation(summary = "Send one message to one user")
  @ErrorResponses({
    "422 channel_not_configured",
    "422 unknown_template",
    "422 template_code_required"
  })
  @AllowedRoles(SHOP)
  @PostMapping
  @ResponseStatus(HttpStatus.ACCEPTED)
  MessageAcceptedResponse sendMessage(IdempotencyKey key, @RequestBody PushRequest request) {
    return new MessageAcceptedResponse(messageService.sendMessage(key, request));
  }

  @Operation(summary = "Read a message's delivery state on each of its channels")
  @AllowedRoles(SHOP)
  @GetMapping("/{id}")
  MessageService.MessageResponse getMessage(@PathVariable String id) {
    return messageService.getMessage(id);
  }
}
