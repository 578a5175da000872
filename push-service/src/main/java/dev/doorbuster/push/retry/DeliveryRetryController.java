package dev.doorbuster.push.retry;

import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.push.delivery.DeliveryChannel;
import io.swagger.v3.oas.annotations.Operation;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DeliveryRetryController {
  record DeliveryRetryRequest(
      @Nullable List<String> ids, @Nullable DeliveryChannel channel, @Nullable Instant since) {
    DeliveryRetryRequest {
      if ((ids == null) == (channel == null)) {
        throw new InvalidFieldException("ids", "or channel is required, and not both");
      }
      if (ids != null) {
        Validation.requireList("ids", ids, 1, 1000);
        if (since != null) {
          throw new InvalidFieldException("since", "requires channel");
        }
      }
    }
  }

  private final DeliveryRetryService retryService;

  DeliveryRetryController(DeliveryRetryService retryService) {
    this.retryService = retryService;
  }

  @Operation(summary = "Send failed and unknown deliveries again, by id or by channel")
  @PostMapping("/v1/deliveries/retry")
  @ResponseStatus(HttpStatus.ACCEPTED)
  DeliveryRetryService.DeliveryRetryResponse retryDeliveries(
      @RequestBody DeliveryRetryRequest request) {
    return request.channel == null
        ? retryService.retryByIds(Objects.requireNonNull(request.ids))
        : retryService.retryByChannel(
            request.channel, Objects.requireNonNullElse(request.since, Instant.EPOCH));
  }
}
