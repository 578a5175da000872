package dev.doorbuster.system.violations.feature;

import dev.doorbuster.system.violations.messaging.ViolatingEventHandler;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.RestController;

/** Breaks the layering rules, so that ArchitectureTest can show that each of them fails. */
@RestController
public class ViolatingController {
  interface NoteRepository {
    void deleteAll();
  }

  @Transactional
  void deleteNotes(NoteRepository repository, ViolatingEventHandler handler) {
    repository.deleteAll();
    handler.handle(this);
  }
}
