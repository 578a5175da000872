package dev.doorbuster.push.campaign;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.template.CompiledTemplate;
import dev.doorbuster.push.template.TemplateService;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Stores campaign definitions, and caches them since they are immutable. */
@Repository
public class CampaignDefinitionRepository {
  private record CacheEntry(CampaignDefinition definition, int jsonLength) {}

  private final JdbcClient jdbc;
  private final JsonMapper json;
  private final TemplateService templates;
  private final Cache<UUID, CacheEntry> cache =
      Caffeine.newBuilder()
          .maximumWeight(8_000_000)
          .weigher((UUID _, CacheEntry entry) -> entry.jsonLength)
          .build();

  CampaignDefinitionRepository(JdbcClient jdbc, JsonMapper json, TemplateService templates) {
    this.jdbc = jdbc;
    this.json = json;
    this.templates = templates;
  }

  public void insert(UUID id, CampaignDefinition definition) {
    jdbc.sql("INSERT INTO campaign_terms (campaign_id, terms) VALUES (?, ?)")
        .params(Uuids.toBytes(id), json.writeValueAsString(definition))
        .update();
  }

  public CampaignDefinition getByCampaignId(UUID id) {
    // Loaded outside the cache's lock: threads waiting for it could hold every connection.
    var entry = cache.getIfPresent(id);
    if (entry == null) {
      var text =
          jdbc.sql("SELECT terms FROM campaign_terms WHERE campaign_id = ?")
              .param(Uuids.toBytes(id))
              .query((row, _) -> row.getString(1))
              .optional()
              .orElseThrow(() -> ApiException.notFound("campaign", id));
      entry = new CacheEntry(json.readValue(text, CampaignDefinition.class), text.length());
      cache.put(id, entry);
    }
    return entry.definition;
  }

  public CompiledTemplate compileTemplate(CampaignDefinition definition) {
    return templates.compile(definition.content(), definition.templateCode());
  }
}
