package dev.doorbuster.sample;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.idempotency.IdempotencyService;
import dev.doorbuster.platform.messaging.outbox.OutboxEventPublisher;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.sample.NoteController.CreateNoteCommand;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Service;

@Service
class NoteService {
  private final EntityManager entityManager;
  private final OutboxEventPublisher outbox;
  private final IdempotencyService idempotency;

  NoteService(
      EntityManager entityManager, OutboxEventPublisher outbox, IdempotencyService idempotency) {
    this.entityManager = entityManager;
    this.outbox = outbox;
    this.idempotency = idempotency;
  }

  @RetryableTransactional
  List<ItemResult<String>> createNotes(List<CreateNoteCommand> commands) {
    return idempotency.executeIdempotently(
        commands, CreateNoteCommand::key, CreateNoteCommand::note, this::createNote);
  }

  private String createNote(CreateNoteCommand command) {
    var request = command.note();
    if (request.state() == OrderState.EXPIRED) {
      throw ApiException.conflict("expired", "the note has expired");
    }
    outbox.publish(
        EventType.USER_SIGNED_IN, new UserSignedIn(request.userId(), LocalDate.EPOCH, 1, 1, false));
    var note = new Note(request.userId(), request.at() == null ? Instant.EPOCH : request.at());
    entityManager.persist(note);
    return note.getId().toString();
  }
}
