package dev.doorbuster.system.faults.checker;

import dev.doorbuster.system.faults.checker.ApiModel.Audit;
import dev.doorbuster.system.faults.checker.ApiModel.Campaign;
import dev.doorbuster.system.faults.checker.ApiModel.Delivery;
import dev.doorbuster.system.faults.checker.ApiModel.Entry;
import dev.doorbuster.system.faults.checker.ApiModel.Order;
import dev.doorbuster.system.faults.checker.ApiModel.Shipment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run's state, read through the public API after all faults have ended. */
public final class SystemSnapshot {
  /** Appears in every malformed record that a run publishes. */
  public static final String MALFORMED_MARKER = "malformed on purpose";

  public final List<Audit> audits = new ArrayList<>();
  public final List<Entry> entries = new ArrayList<>();
  public final List<Order> orders = new ArrayList<>();
  public final List<Shipment> shipments = new ArrayList<>();
  public final List<Campaign> campaigns = new ArrayList<>();
  public final List<Delivery> deliveries = new ArrayList<>();

  /**
   * The user ids for the events {@code visited}, {@code sign_in}, {@code ordered} and {@code paid}.
   */
  public final Map<String, List<String>> userIdsByEvent = new HashMap<>();

  /** The payloads of each service's parked events. */
  public final Map<String, List<String>> parkedPayloadsByService = new HashMap<>();
}
