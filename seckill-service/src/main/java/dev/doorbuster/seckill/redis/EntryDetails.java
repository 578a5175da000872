package dev.doorbuster.seckill.redis;

import java.util.List;

/**
 * The last line of a queue element: the address, preceded by {@code weight earlyAccess
 * checkedPosition digests} and a space unless all of those have their defaults.
 *
 * @param shipTo JSON, or empty
 * @param identityDigests the keyed hashes of the entry's {@code onePer} values, in hex
 * @param checkedPosition the database has confirmed that no entry up to this position holds one of
 *     {@code identityDigests}, so {@code admit.lua} checks only later entries
 */
public record EntryDetails(
    String shipTo,
    int weight,
    boolean earlyAccess,
    List<String> identityDigests,
    long checkedPosition) {

  public static final EntryDetails NONE = ofAddress("");

  public static EntryDetails ofAddress(String shipTo) {
    return new EntryDetails(shipTo, 1, false, List.of(), 0);
  }

  static EntryDetails parse(String line) {
    if (line.isEmpty() || !Character.isDigit(line.charAt(0))) {
      return ofAddress(line);
    }
    var fields = line.split(" ", 5);
    return new EntryDetails(
        fields[4],
        Integer.parseInt(fields[0]),
        fields[1].equals("1"),
        fields[3].isEmpty() ? List.of() : List.of(fields[3].split(",", -1)),
        Long.parseLong(fields[2]));
  }

  public String formatLine() {
    if (weight == 1 && !earlyAccess && identityDigests.isEmpty()) {
      return shipTo;
    }
    var digests = String.join(",", identityDigests);
    return weight + (earlyAccess ? " 1 " : " 0 ") + checkedPosition + " " + digests + " " + shipTo;
  }
}
