package dev.doorbuster.push.provider;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslStoreBundle;
import org.springframework.util.FileSystemUtils;

/** A self-signed certificate for 127.0.0.1, generated per run so that no key is committed. */
public final class TestCertificates {
  public static final SslBundle LOOPBACK_CERTIFICATE = generateCertificate();

  private TestCertificates() {}

  private static SslBundle generateCertificate() {
    try {
      var file = Files.createTempDirectory("tls").resolve("loopback.p12");
      var keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
      var command = new ArrayList<>(List.of(keytool.toString(), "-keystore", file.toString()));
      var options = "-genkeypair -keyalg EC -dname CN=test -ext SAN=ip:127.0.0.1 -storepass secret";
      command.addAll(List.of(options.split(" ", -1)));
      new ProcessBuilder(command).start().onExit().join();
      var store = KeyStore.getInstance(file.toFile(), "secret".toCharArray());
      FileSystemUtils.deleteRecursively(file.getParent());
      return SslBundle.of(SslStoreBundle.of(store, "secret", store));
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
