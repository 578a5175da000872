package dev.doorbuster.platform.persistence;

import dev.doorbuster.events.common.ShippingAddress;
import org.hibernate.annotations.Immutable;

@Immutable
public final class ShippingAddressConverter extends JsonAttributeConverter<ShippingAddress> {}
