package org.example.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Lob;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import java.math.BigDecimal;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;
import org.hibernate.exception.ConstraintViolationException;

/** Entities with a lazy relation. */
final class HibernateScenarios {
  @Entity(name = "owner")
  static class Owner {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    Long id;

    String name;

    @OneToMany(mappedBy = "owner")
    @OrderBy("id")
    List<Pet> pets;
  }

  @Entity(name = "pet")
  static class Pet {
    @Id Long id;
    String name;
    BigDecimal price;

    @ManyToOne(fetch = FetchType.LAZY)
    @JoinColumn(name = "owner_id")
    Owner owner;
  }

  @Entity(name = "document")
  static class Document {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    Integer id;

    @Lob byte[] content;
    @Lob String body;
  }

  @Entity(name = "ticket")
  static class Ticket {
    @Id @GeneratedValue Long id;
    String seat;
  }

  private final SessionFactory sessions;

  HibernateScenarios(DataSource pool) {
    Configuration configuration = new Configuration();
    configuration.getProperties().put("jakarta.persistence.nonJtaDataSource", pool);
    List.of(Owner.class, Pet.class, Document.class, Ticket.class)
        .forEach(configuration::addAnnotatedClass);
    sessions = configuration.buildSessionFactory();
  }

  Object lazy() {
    return sessions.fromTransaction(
        session -> {
          Document document = new Document();
          List<Pet> pets = session.find(Owner.class, 1L).pets;
          document.body = pets.stream().map(pet -> pet.name + " " + pet.price).toList().toString();
          document.content = document.body.getBytes(UTF_8);
          session.persist(document);
          session.clear();
          Document stored = session.find(Document.class, document.id);
          session.remove(stored);
          return stored.body + stored.content.length + " as " + document.id;
        });
  }

  Object pooledIds() {
    Ticket ticket = new Ticket();
    ticket.seat = "12A";
    sessions.inTransaction(session -> session.persist(ticket));
    return ticket.id;
  }

  Object duplicate() {
    Owner owner = new Owner();
    owner.name = "Ada";
    try {
      sessions.inTransaction(session -> session.persist(owner));
      return owner.id;
    } catch (ConstraintViolationException e) {
      return e.getKind() + " " + e.getConstraintName();
    }
  }
}
