package dev.doorbuster.push.channel;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.push.delivery.DeliveryChannel;
import io.swagger.v3.oas.annotations.Operation;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ChannelController {
  private final ChannelService channelService;

  ChannelController(ChannelService channelService) {
    this.channelService = channelService;
  }

  @Operation(summary = "List each channel's state and pause reason")
  @GetMapping("/v1/channels")
  CursorPage<ChannelService.ChannelResponse> listChannels() {
    return new CursorPage<>(
        Stream.of(Channel.values()).map(channelService::getChannel).toList(), null);
  }

  @Operation(summary = "Resume a channel that provider failures have paused")
  @PostMapping("/v1/channels/{name}/resume")
  ChannelService.ChannelResponse resumeChannel(@PathVariable String name) {
    return Stream.of(Channel.values())
        .filter(channel -> DeliveryChannel.of(channel).wireName().equals(name))
        .findAny()
        .map(channelService::resumeChannel)
        .orElseThrow(() -> ApiException.notFound("channel", name));
  }
}
