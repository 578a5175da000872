package dev.doorbuster.push.contact;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SuppressionController {

  record SuppressionRequest(Channel channel, String address, SuppressionReason reason) {
    SuppressionRequest {
      if (channel != Channel.EMAIL && channel != Channel.SMS) {
        throw new InvalidFieldException("channel", "must be email or sms");
      }
      address = Validation.requireText("address", address, 254).strip();
      Validation.requirePresent("reason", reason);
    }
  }

  private final ContactService contactService;

  SuppressionController(ContactService contactService) {
    this.contactService = contactService;
  }

  @Operation(summary = "Report a bounce or a complaint, which stops all messages to the address")
  @AllowedRoles(SHOP)
  @PostMapping("/v1/suppressions")
  SuppressionRequest createSuppression(@RequestBody SuppressionRequest request) {
    contactService.suppressAddress(request.channel, request.address, request.reason);
    return request;
  }
}
