package dev.doorbuster.system.faults.workload;

import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.util.SplittableRandom;

/** The requests just before and after a database dump. None needs distribution-service. */
public final class RestoreWorkload {

  private final RetryingClient client;
  private final BuyerWorkload buyers;
  private final String runName;
  private final String saleId;

  public RestoreWorkload(RetryingClient client, OperationHistory history, String runName) {
    this.client = client;
    this.runName = runName;
    saleId = runName + "-dumped-sale";
    buyers = new BuyerWorkload(client, history);
    buyers.createOpenSale(saleId, 0);
  }

  /** Pays an order, and waits until push-service has sent its mail. */
  public void payOrderAndAwaitNotification() {
    var userId = runName + "-payer";
    buyers.payOrder(buyers.createOrder(userId, 1), "a", ShopClient.UNIT_PRICE);
    awaitMail(userId, "order-paid");
  }

  /** Wins one unit, and waits until push-service has sent its mail. */
  public void winUnitAndAwaitNotification() {
    var userId = runName + "-winner";
    buyers.saveContact(userId);
    var _ = buyers.submitEntry(saleId, userId, 1).orElseThrow();
    awaitMail(userId, "sale-won");
  }

  /** A mail that is still pending in the dump would be sent twice. */
  private void awaitMail(String userId, String template) {
    client.awaitResponse(
        "push",
        "/v1/deliveries?state=accepted&userId=" + userId,
        response -> response.getText().contains(template));
  }

  /**
   * Sells out the sale and records activity, which leaves Redis and Kafka ahead of the dump. The
   * restore loses these writes, so they are recorded in no checked history.
   */
  public void sendWritesAfterDump() {
    var lostHistory = new OperationHistory();
    var lostBuyers = new BuyerWorkload(client, lostHistory);
    ConcurrentRunner.run(
        (int) buyers.getAudit(saleId).available(),
        index -> lostBuyers.submitEntry(saleId, runName + "-lost-buyer-" + index, 1).orElseThrow());
    new ActivityWorkload(client, lostHistory, runName)
        .recordAndCountActivity(runName + "-lost-visitor", new SplittableRandom(1));
  }

  /** Records activity of new users, who get the dictionary indexes that the lost users had. */
  public void recordActivityAfterRestore(OperationHistory history) {
    var newHistory = new OperationHistory();
    new ActivityWorkload(client, newHistory, runName)
        .recordAndCountActivity(runName + "-new-visitor", new SplittableRandom(2));
    history.activeUserIds.addAll(newHistory.activeUserIds);
    history.signedInUserIds.addAll(newHistory.signedInUserIds);
  }
}
