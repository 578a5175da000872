package dev.doorbuster.platform.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Reports the total byte count after each read. The listener enforces a limit by throwing. */
public final class CountingInputStream extends InputStream {

  private final InputStream source;
  private final LongConsumer byteCountListener;
  private long byteCount;

  public CountingInputStream(InputStream source, LongConsumer byteCountListener) {
    this.source = source;
    this.byteCountListener = byteCountListener;
  }

  @Override
  public int read() throws IOException {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = source.read(buffer, offset, length);
    byteCount += Math.max(count, 0);
    byteCountListener.accept(byteCount);
    return count;
  }
}
