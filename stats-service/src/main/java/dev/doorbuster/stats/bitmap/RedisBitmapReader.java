package dev.doorbuster.stats.bitmap;

import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads an uploaded Redis bitmap, in which offset 0 is the first byte's most significant bit. */
public final class RedisBitmapReader {

  private RedisBitmapReader() {}

  /** Returns the next {@code maxBytes} or fewer as bits, or null at the end of the stream. */
  public static @Nullable BitSet readBlock(InputStream value, int maxBytes) throws IOException {
    var bytes = value.readNBytes(maxBytes);
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (Integer.reverse(bytes[i]) >>> 24);
    }
    return bytes.length == 0 ? null : BitSet.valueOf(bytes);
  }
}
