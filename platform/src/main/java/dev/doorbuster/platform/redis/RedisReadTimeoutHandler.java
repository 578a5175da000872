package dev.doorbuster.platform.redis;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.concurrent.TimeUnit;

/**
 * Closes a connection that gets no reply, so that Lettuce reconnects. Lettuce itself times out each
 * command but keeps the connection, even after a failover or a dropped firewall state.
 */
final class RedisReadTimeoutHandler extends ChannelDuplexHandler {
  /** Counted in timer ticks, so that a pause of this JVM does not trigger the timeout. */
  private static final int TIMEOUT_SECONDS = 4;

  private boolean awaitingReply;
  private int elapsedSeconds;

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    var ticks =
        context
            .executor()
            .scheduleWithFixedDelay(() -> checkTimeout(context), 1, 1, TimeUnit.SECONDS);
    var _ = context.channel().closeFuture().addListener(_ -> ticks.cancel(false));
  }

  @Override
  public void write(ChannelHandlerContext context, Object command, ChannelPromise written) {
    awaitingReply = true;
    var _ = context.write(command, written);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object reply) {
    awaitingReply = false;
    elapsedSeconds = 0;
    context.fireChannelRead(reply);
  }

  private void checkTimeout(ChannelHandlerContext context) {
    if (awaitingReply && ++elapsedSeconds > TIMEOUT_SECONDS) {
      var _ = context.close();
    }
  }
}
