package dev.doorbuster.push.template;

import java.io.Writer;

/** Throws once the output would exceed {@code maxLength}, so a template cannot exhaust the heap. */
final class BoundedWriter extends Writer {
  private final StringBuilder text = new StringBuilder(128);
  private final int maxLength;

  BoundedWriter(int maxLength) {
    this.maxLength = maxLength;
  }

  @Override
  public void write(String string) {
    if (text.length() + string.length() > maxLength) {
      throw new CompiledTemplate.LimitExceededException();
    }
    text.append(string);
  }

  @Override
  public void write(char[] chars, int offset, int length) {
    write(new String(chars, offset, length));
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return text.toString();
  }
}
