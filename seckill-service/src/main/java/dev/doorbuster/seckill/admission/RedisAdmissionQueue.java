package dev.doorbuster.seckill.admission;

import dev.doorbuster.seckill.admission.EnqueueResult.Duplicate;
import dev.doorbuster.seckill.admission.EnqueueResult.Enqueued;
import dev.doorbuster.seckill.admission.EnqueueResult.StateMismatch;
import dev.doorbuster.seckill.config.SeckillProperties;
import dev.doorbuster.seckill.redis.RedisSaleRepository;
import dev.doorbuster.seckill.redis.SaleScript;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** Appends entries to a sale's Redis queue. It only sheds load; the database allocates stock. */
@Component
public class RedisAdmissionQueue {

  /** Lua can pass 8,000 values to one command, and each admitted entry takes two. */
  public static final int MAX_BATCH_SIZE = 1000;

  private final SaleScript admitScript;
  private final String maxQueued;

  RedisAdmissionQueue(StringRedisTemplate redis, SeckillProperties properties) {
    this.admitScript = new SaleScript(redis, "admit");
    this.maxQueued = Integer.toString(properties.maxQueued());
  }

  /** Returns one result for each command. All must be valid under the revision of {@code sale}. */
  public List<EnqueueResult> enqueueAll(SaleSnapshot sale, List<AdmissionCommand> commands) {
    var arguments = new ArrayList<String>(2 + 3 * commands.size());
    arguments.add(Integer.toString(sale.revision()));
    arguments.add(maxQueued);
    commands.forEach(command -> arguments.add(command.getEntrantId()));
    commands.forEach(c -> arguments.add(c.itemIndex() + " " + c.quantity() + " " + c.getSku()));
    commands.forEach(command -> arguments.add(command.details().formatLine()));

    var response = admitScript.execute(sale, arguments).iterator();
    if (!response.hasNext()) {
      return Collections.nCopies(commands.size(), new StateMismatch());
    }
    var resultCodes = (String) response.next();
    long micros = Long.parseLong((String) response.next());
    long position = (Long) response.next();
    var results = new ArrayList<EnqueueResult>(commands.size());
    for (var command : commands) {
      results.add(
          switch (resultCodes.charAt(results.size())) {
            case 'Q' -> new Enqueued(command.toQueuedEntry(++position, micros));
            case 'R' ->
                new Duplicate(
                    RedisSaleRepository.parseEntrant(
                        command.getEntrantId(), (String) response.next()));
            case 'S' -> Rejection.SOLD_OUT;
            case 'C' -> Rejection.CLOSED;
            case 'N' -> Rejection.NOT_STARTED;
            case 'P' -> Rejection.PAUSED;
            case 'D' -> Rejection.DRAWING;
            case 'I' -> Rejection.DUPLICATE_IDENTITY;
            case 'F' -> Rejection.FULL;
            default -> throw new IllegalStateException("unknown result code in " + resultCodes);
          });
    }
    return results;
  }
}
