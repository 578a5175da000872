package dev.doorbuster.push.template;

import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.persistence.VersionedEntity;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** A named template. Migrations insert each {@link BuiltInTemplate}. */
@Entity
public class Template extends VersionedEntity {
  private String name;
  private boolean enabled;
  private @Nullable String templateCode;
  private @Nullable String subject;
  private String plain;
  private @Nullable String html;

  protected Template() {}

  Template(String name) {
    super(Uuids.generate());
    this.name = name;
    this.plain = "";
  }

  void update(MessageContent content, @Nullable String templateCode, boolean enabled) {
    this.subject = content.subject();
    this.plain = content.text();
    this.html = content.html();
    this.templateCode = templateCode;
    this.enabled = enabled;
  }

  public String getName() {
    return name;
  }

  public boolean isEnabled() {
    return enabled;
  }

  public @Nullable String getTemplateCode() {
    return templateCode;
  }

  public MessageContent getContent() {
    return new MessageContent(subject, plain, html);
  }
}
