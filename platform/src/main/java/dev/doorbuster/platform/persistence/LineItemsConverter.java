package dev.doorbuster.platform.persistence;

import dev.doorbuster.events.common.LineItem;
import java.util.List;
import org.hibernate.annotations.Immutable;

@Immutable
public final class LineItemsConverter extends JsonAttributeConverter<List<LineItem>> {}
