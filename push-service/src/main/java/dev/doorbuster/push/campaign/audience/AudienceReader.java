package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.SaleAudience;
import dev.doorbuster.push.contact.ContactRepository;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reads the members of an audience from the contacts, or from the service that knows them. */
@Service
public class AudienceReader {

  private static final int CONTACT_PAGE_SIZE = 10_000;

  private final ContactRepository contacts;
  private final SegmentService segments;
  private final SaleAudienceService sales;

  AudienceReader(ContactRepository contacts, SegmentService segments, SaleAudienceService sales) {
    this.contacts = contacts;
    this.segments = segments;
    this.sales = sales;
  }

  /** While the other service is unavailable, validation is left to audience resolution. */
  public void validateAudience(@Nullable Map<String, Object> segment, @Nullable SaleAudience sale) {
    try {
      if (segment != null) {
        segments.validateSegment(segment);
      }
      if (sale != null) {
        sales.validateAudience(sale);
      }
    } catch (ApiException error) {
      if (error.status() != 503) {
        throw error;
      }
    }
  }

  /**
   * Passes the pages after {@code cursor} to {@code consumer} until it returns false. Listed user
   * ids are stored with the draft, so they yield one empty page.
   */
  public void readPages(
      CampaignDefinition.Audience audience,
      @Nullable String cursor,
      Predicate<CursorPage<String>> consumer) {
    if (audience.segment() != null) {
      segments.readPages(audience.segment(), cursor, consumer);
      return;
    }
    var page = findPage(audience, cursor);
    while (consumer.test(page) && page.next() != null) {
      page = findPage(audience, page.next());
    }
  }

  public long countMembers(CampaignDefinition.Audience audience) {
    if (audience.listed() != null) {
      return audience.listed();
    }
    if (audience.segment() != null) {
      return segments.countMembers(audience.segment());
    }
    return audience.sale() == null
        ? contacts.countByTag(audience.tag())
        : sales.countEntrants(audience.sale());
  }

  private CursorPage<String> findPage(
      CampaignDefinition.Audience audience, @Nullable String cursor) {
    if (audience.listed() != null) {
      return new CursorPage<>(List.of(), null);
    }
    return audience.sale() == null
        ? contacts.findUserIds(audience.tag(), cursor, CONTACT_PAGE_SIZE)
        : sales.findUserIds(audience.sale(), cursor);
  }
}
