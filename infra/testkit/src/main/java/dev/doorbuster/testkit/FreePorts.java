package dev.doorbuster.testkit;

import dev.doorbuster.stores.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Allocates ports below the ephemeral range, so a stopped server can bind its port again.
 *
 * <p>Ports are reserved in blocks, and a socket on a block's first port acts as its lock. Parallel
 * test JVMs therefore never get the same ports, even before their servers start.
 */
public final class FreePorts {

  private static final int BLOCK_SIZE = 50;
  private static final List<ServerSocket> BLOCK_LOCKS = new ArrayList<>();

  private FreePorts() {}

  /** Reserves {@code count} consecutive free ports until the JVM exits, and returns the first. */
  public static synchronized int reserveRange(int count) {
    if (count >= BLOCK_SIZE) {
      throw new IllegalArgumentException("count must be below " + BLOCK_SIZE + ": " + count);
    }
    for (int block = 10_000; block < 32_000; block += BLOCK_SIZE) {
      if (tryLockBlock(block)
          && IntStream.rangeClosed(block + 1, block + count).allMatch(Loopback::isFree)) {
        return block + 1;
      }
    }
    throw new IllegalStateException("No block of ports is free");
  }

  private static boolean tryLockBlock(int block) {
    try {
      BLOCK_LOCKS.add(new ServerSocket(block, 1, InetAddress.ofLiteral(Loopback.HOST)));
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
