package dev.doorbuster.stores;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;

/** The data directory of one running system. Files created in it are readable by the owner only. */
public final class DataDirectory {

  private static final SecureRandom RANDOM = new SecureRandom();

  private final Path path;

  /** Creates the directory if it does not exist. */
  public DataDirectory(Path path) {
    try {
      this.path = createPrivateDirectory(path).toRealPath();
    } catch (IOException e) {
      throw new StartupException("cannot use %s as the data directory: %s".formatted(path, e), e);
    }
  }

  public Path getPath() {
    return path;
  }

  public Path getSubdirectory(String name) {
    try {
      return createPrivateDirectory(path.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces the file {@code name} atomically. */
  public Path write(String name, String text) {
    Path file = path.resolve(name);
    try {
      Path temporaryFile =
          Files.createTempFile(
              createPrivateDirectory(file.resolveSibling(".").normalize()), ".", null);
      Files.writeString(temporaryFile, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      return Files.move(temporaryFile, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces the file {@code name} with {@code entries}, in the ASCII format of properties. */
  public Path writeProperties(String name, Map<?, ?> entries) {
    var properties = new Properties();
    properties.putAll(entries);
    var content = new ByteArrayOutputStream();
    try {
      properties.store(content, "Written at every start");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return write(name, content.toString(US_ASCII));
  }

  public Optional<String> read(String name) {
    try {
      return Optional.of(Files.readString(path.resolve(name)).strip());
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void delete(String name) {
    try {
      Files.deleteIfExists(path.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the content of the file {@code name}, first writing {@code initialValue} if absent. */
  public synchronized String readOrCreate(String name, Supplier<String> initialValue) {
    if (read(name).isEmpty()) {
      write(name, initialValue.get() + "\n");
    }
    return read(name).orElseThrow();
  }

  /** Returns 192 random bits in hex, generated on first use. */
  public String getOrCreateSecret(String name) {
    return readOrCreate(
        "secrets/" + name,
        () -> {
          byte[] bits = new byte[24];
          RANDOM.nextBytes(bits);
          return HexFormat.of().formatHex(bits);
        });
  }

  /** Deletes {@code root} recursively if it exists. */
  public static void deleteTree(Path root) {
    if (Files.notExists(root)) {
      return;
    }
    try (var paths = Files.walk(root)) {
      for (Path entry : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(entry);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path createPrivateDirectory(Path directory) throws IOException {
    return Files.createDirectories(
        directory,
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }
}
