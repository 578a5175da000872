package dev.doorbuster.platform.web;

import jakarta.servlet.ServletRequest;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;

/**
 * A request whose body, if it is small, is received before a thread or permit is assigned. Jetty's
 * {@code EagerContentHandler} would retain network buffers, and does not report a partial body.
 */
public final class PrefetchedRequest extends Request.Wrapper {

  /** A larger body is streamed, which bounds the memory of a slow connection. */
  private static final int MAX_PREFETCHED_BYTES = 16 * 1024;

  private static final String STREAMING_ATTRIBUTE = PrefetchedRequest.class.getName();
  private static final byte[] NO_BYTES = {};

  private byte[] prefetched = NO_BYTES;
  private int byteCount;
  private boolean complete;

  public PrefetchedRequest(Request request) {
    super(request);
  }

  /** Whether the handler of {@code request} may have to wait for the client to send the body. */
  static boolean isStreaming(ServletRequest request) {
    return request.getAttribute(STREAMING_ATTRIBUTE) != null;
  }

  /** Never blocks. Calls one of the two arguments, which must not block either. */
  public void prefetchBody(Runnable onReady, Consumer<Throwable> onFailure) {
    while (!complete && Math.max(getLength(), byteCount) <= MAX_PREFETCHED_BYTES) {
      var chunk = super.read();
      if (chunk == null) {
        super.demand(
            Invocable.from(
                Invocable.InvocationType.NON_BLOCKING, () -> prefetchBody(onReady, onFailure)));
        return;
      }
      if (Content.Chunk.isFailure(chunk)) {
        onFailure.accept(chunk.getFailure());
        return;
      }
      appendChunk(chunk);
    }
    if (byteCount < prefetched.length) {
      prefetched = Arrays.copyOf(prefetched, byteCount);
    }
    if (!complete) {
      setAttribute(STREAMING_ATTRIBUTE, true);
    }
    onReady.run();
  }

  /** Returns null if the body is too large to prefetch. */
  public byte @Nullable [] getPrefetchedBody() {
    return complete ? prefetched : null;
  }

  private void appendChunk(Content.Chunk chunk) {
    int requiredLength = byteCount + chunk.remaining();
    if (requiredLength > prefetched.length) {
      prefetched = Arrays.copyOf(prefetched, Math.max(requiredLength, 2 * byteCount));
    }
    byteCount += chunk.get(prefetched, byteCount, chunk.remaining());
    complete = chunk.isLast();
    chunk.release();
  }

  @Override
  public Content.@Nullable Chunk read() {
    if (prefetched.length == 0) {
      return complete ? Content.Chunk.EOF : super.read();
    }
    var chunk = Content.Chunk.from(ByteBuffer.wrap(prefetched), complete);
    prefetched = NO_BYTES;
    return chunk;
  }
}
