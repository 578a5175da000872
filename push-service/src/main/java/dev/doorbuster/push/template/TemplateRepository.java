package dev.doorbuster.push.template;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;

interface TemplateRepository extends JpaRepository<Template, UUID> {
  Optional<Template> findByName(String name);

  List<Template> findByNameIn(Collection<String> names);
}
