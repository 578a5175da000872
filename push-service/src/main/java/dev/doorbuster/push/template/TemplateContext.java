package dev.doorbuster.push.template;

import com.samskivert.mustache.Mustache;
import dev.doorbuster.push.contact.Contact;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves a variable from the unsubscribe URL, then the message variables, then the contact. */
final class TemplateContext implements Mustache.CustomContext {
  static final String UNSUBSCRIBE_URL = "unsubscribeUrl";

  private final Contact contact;
  private final TemplateVariables variables;
  private final @Nullable String unsubscribeUrl;

  TemplateContext(Contact contact, TemplateVariables variables, @Nullable String unsubscribeUrl) {
    this.contact = contact;
    this.variables = variables;
    this.unsubscribeUrl = unsubscribeUrl;
  }

  @Override
  public @Nullable Object get(String name) {
    var value =
        unsubscribeUrl != null && name.equals(UNSUBSCRIBE_URL)
            ? unsubscribeUrl
            : variables.get(name);
    return value == null ? getContactValue(name) : value;
  }

  /** An exact name wins over one that differs in case, and otherwise a field over an attribute. */
  private @Nullable Object getContactValue(String name) {
    boolean isFieldName = Contact.FIELD_NAMES.contains(name);
    var field =
        isFieldName || !contact.attributes().containsKey(name) ? contact.getField(name) : null;
    if (field instanceof Map) {
      return FalsyAttribute.wrapIfFalse(field);
    }
    return field != null || isFieldName
        ? field
        : FalsyAttribute.wrapIfFalse(contact.getAttribute(name));
  }

  /** The output of <code>{{.}}</code> outside a section. */
  @Override
  public String toString() {
    return "";
  }
}
