package dev.doorbuster.push;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.push.provider.Provider;
import dev.doorbuster.push.provider.SendResult;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;

/** Returns the results that a test has stubbed for a user, and otherwise accepts. */
public final class ScriptedSmsProvider implements Provider {
  public static final SendResult ACCEPTED = new SendResult.Accepted("sms-1");

  private final Map<String, IntFunction<SendResult>> scripts = new ConcurrentHashMap<>();
  private final Map<String, List<OutboundMessage>> sent = new ConcurrentHashMap<>();

  /** {@code script} receives the 1-based send number, and may block. */
  public void stubResults(String userId, IntFunction<SendResult> script) {
    scripts.put(userId, script);
  }

  /** Returns {@code results} in order, and then {@link #ACCEPTED}. */
  public void stubResults(String userId, SendResult... results) {
    stubResults(
        userId, sendNumber -> sendNumber <= results.length ? results[sendNumber - 1] : ACCEPTED);
  }

  public List<OutboundMessage> getMessagesTo(String userId) {
    return sent.computeIfAbsent(userId, _ -> new CopyOnWriteArrayList<>());
  }

  @Override
  public SendResult send(OutboundMessage message) {
    var history = getMessagesTo(message.userId());
    history.add(message);
    return scripts.getOrDefault(message.userId(), _ -> ACCEPTED).apply(history.size());
  }

  @Override
  public String getName() {
    return "scripted";
  }

  @Override
  public Channel getChannel() {
    return Channel.SMS;
  }

  @Override
  public int getMaxConcurrency() {
    return 2;
  }
}
