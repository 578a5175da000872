package dev.doorbuster.push.contact;

import dev.doorbuster.platform.persistence.JdbcSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Finds the contacts that have given addresses. */
@Repository
class AddressOwnerRepository {

  private final JdbcTemplate jdbc;
  private final AddressNormalizer normalizer;

  AddressOwnerRepository(JdbcTemplate jdbc, AddressNormalizer normalizer) {
    this.jdbc = jdbc;
    this.normalizer = normalizer;
  }

  /** Returns the owners of the addresses in {@code requests}, with only their ids and addresses. */
  List<Contact> findOwners(List<ContactRequest> requests) {
    var emailKeys =
        requests.stream()
            .flatMap(request -> Stream.ofNullable(request.email()))
            .flatMap(EmailAddresses::listSpellings)
            .map(spelling -> RecipientHash.ofEmailSpelling(spelling).toBytes());
    var numbers =
        requests.stream()
            .flatMap(request -> Stream.ofNullable(request.mobile()))
            .flatMap(mobile -> normalizer.listNumberSpellings(Contact.normalizeMobile(mobile)))
            .flatMap(digits -> Stream.of(digits, "00" + digits));
    var owners = new ArrayList<>(selectContacts("email_key", emailKeys.toArray()));
    owners.addAll(selectContacts("mobile_search", numbers.toArray()));
    return owners;
  }

  private List<Contact> selectContacts(String column, Object[] values) {
    if (values.length == 0) {
      return List.of();
    }
    return jdbc.query(
        "SELECT user_id, email, mobile FROM contact WHERE %s IN (%s)"
            .formatted(column, JdbcSupport.placeholders(values.length)),
        (row, _) -> {
          var stored = row.getString(3);
          var mobile = stored == null ? null : normalizer.convertNationalNumber(stored);
          return new Contact(
              row.getString(1),
              null,
              row.getString(2),
              mobile,
              null,
              List.of(),
              List.of(),
              Map.of());
        },
        values);
  }
}
