package dev.doorbuster.order.erasure;

import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.openapi.ErrorResponses;
import dev.doorbuster.platform.security.AllowedRoles;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ErasureController {
  private final ErasureService erasureService;

  ErasureController(ErasureService erasureService) {
    this.erasureService = erasureService;
  }

  @Operation(summary = "Erase a user's names, addresses and messages in every service")
  @ErrorResponses("409 order_under_way")
  @AllowedRoles(SHOP)
  @PostMapping("/v1/erasures")
  @ResponseStatus(HttpStatus.ACCEPTED)
  UserErased eraseUser(@RequestBody UserErased erasure) {
    erasureService.eraseUser(erasure);
    return erasure;
  }
}
