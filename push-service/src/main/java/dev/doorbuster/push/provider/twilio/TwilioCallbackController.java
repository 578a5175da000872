package dev.doorbuster.push.provider.twilio;

import com.google.i18n.phonenumbers.PhoneNumberUtil;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import dev.doorbuster.platform.security.Role;
import dev.doorbuster.push.provider.DeliveryReceiptListener;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Receives Twilio's delivery receipts, authenticated by signature instead of an API key. */
@RestController
class TwilioCallbackController {
  private final Optional<TwilioProvider> twilio;
  private final DeliveryReceiptListener receiptListener;

  TwilioCallbackController(
      Optional<TwilioProvider> twilio, DeliveryReceiptListener receiptListener) {
    this.twilio = twilio;
    this.receiptListener = receiptListener;
  }

  @PostMapping(TwilioProvider.CALLBACK_PATH + "{deliveryId}")
  @AllowedRoles(Role.ANYONE)
  @Operation(summary = "Receive a signed Twilio status callback")
  @ErrorResponses("403 bad_signature")
  void handleStatusCallback(
      @PathVariable String deliveryId,
      @RequestHeader(name = "X-Twilio-Signature", defaultValue = "") String signature,
      @RequestParam MultiValueMap<String, String> form) {
    var provider = twilio.orElseThrow(() -> ApiException.notFound("provider", "twilio"));
    if (!provider.verifySignature(deliveryId, form, signature)) {
      throw ApiException.forbidden(
          "bad_signature", "X-Twilio-Signature does not match the request");
    }
    var status = Objects.requireNonNullElse(form.getFirst("MessageStatus"), "");
    var code = Objects.requireNonNullElse(form.getFirst("ErrorCode"), "");
    switch (status) {
      case "delivered", "read" -> receiptListener.onDelivered(deliveryId);
      case "failed", "undelivered", "canceled" -> {
        var reason = ("Twilio " + status + " " + code).strip();
        var to = form.getFirst("To");
        Predicate<String> isRecipient = number -> to == null || isSameNumber(to, number);
        if (code.equals(TwilioProvider.OPT_OUT_CODE)) {
          receiptListener.onOptedOut(deliveryId, reason, isRecipient);
        } else {
          receiptListener.onFailed(
              deliveryId,
              reason,
              isRecipient.and(_ -> TwilioProvider.SUPPRESSION_CODES.contains(code)));
        }
      }
      default -> {} // An intermediate status, which can arrive after the final one.
    }
  }

  /** {@code to} is in E.164, but {@code storedNumber} can lack the plus sign or country code. */
  private static boolean isSameNumber(String to, String storedNumber) {
    return switch (PhoneNumberUtil.getInstance().isNumberMatch(to, storedNumber)) {
      case EXACT_MATCH, NSN_MATCH, SHORT_NSN_MATCH -> true;
      case NO_MATCH, NOT_A_NUMBER -> false;
    };
  }
}
