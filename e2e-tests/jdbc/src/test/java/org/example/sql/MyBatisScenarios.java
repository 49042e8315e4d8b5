package org.example.sql;

import static java.util.Arrays.asList;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.CacheNamespace;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;

/** MyBatis's executors and its second-level cache. */
final class MyBatisScenarios {
  interface Pets {
    @Select("select id, name, price from pet where owner_id = #{owner} order by id")
    List<Pet> ofOwner(long owner);

    @Insert("insert into entry (note) values (#{name})")
    @Options(useGeneratedKeys = true, keyProperty = "id")
    void note(Pet pet);

    @Update("update pet set name = name where id = #{id}")
    void touch(long id);
  }

  @CacheNamespace
  interface Copied {
    @Select("select id, name, price from pet where id = #{id}")
    Pet find(long id);
  }

  @CacheNamespace
  interface Repeated {
    @Select("select id, name, price from pet where id = #{id}")
    Pet find(long id);

    @Update("update pet set price = price where id = 2")
    void forget();
  }

  @CacheNamespace(readWrite = false)
  interface Shared {
    @Select("select name, price from pet where id = #{id}")
    Offer find(long id);
  }

  static final class Pet implements Serializable {
    long id;
    String name;
    BigDecimal price;

    @Override
    public String toString() {
      return id + " " + name + " " + price;
    }
  }

  record Offer(String name, BigDecimal price) {}

  private final Configuration configuration;
  private final SqlSessionFactory sessions;

  MyBatisScenarios(DataSource pool) {
    configuration = new Configuration(new Environment("test", new JdbcTransactionFactory(), pool));
    List.of(Pets.class, Copied.class, Shared.class, Repeated.class)
        .forEach(configuration::addMapper);
    sessions = new SqlSessionFactoryBuilder().build(configuration);
  }

  Object simple() {
    try (SqlSession session = sessions.openSession()) {
      return session.getMapper(Pets.class).ofOwner(1);
    }
  }

  Object batch() {
    try (SqlSession session = sessions.openSession(ExecutorType.BATCH)) {
      Pets pets = session.getMapper(Pets.class);
      List<Pet> found = pets.ofOwner(1);
      found.forEach(pets::note);
      pets.touch(1);
      session.commit();
      return found;
    }
  }

  Object cached() {
    try (SqlSession session = sessions.openSession()) {
      return asList(
          session.getMapper(Copied.class).find(1), session.getMapper(Shared.class).find(1));
    }
  }

  /** Empties its cache after every fourth read. */
  Object repeated() {
    List<Pet> found = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      try (SqlSession session = sessions.openSession()) {
        found.add(session.getMapper(Repeated.class).find(2));
        if (i % 4 == 3) {
          session.getMapper(Repeated.class).forget();
          session.commit();
        }
      }
    }
    return found;
  }

  Object cacheSize() {
    return configuration.getCache(Copied.class.getName()).getSize()
        + configuration.getCache(Shared.class.getName()).getSize();
  }
}
