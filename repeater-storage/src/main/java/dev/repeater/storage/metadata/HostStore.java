package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** The hosts that poll some console. */
public interface HostStore {
  /** Stores a poll, unless the name is held by another owner that has not expired. */
  default boolean claim(Host host) {
    return renew(host, host.lastSeen().minus(Host.EXPIRY)) || insert(host);
  }

  @Select("SELECT * FROM hosts WHERE last_seen >= #{since} ORDER BY name")
  List<Host> seenSince(Instant since);

  @Select("SELECT * FROM hosts WHERE name = #{name} AND last_seen >= #{since}")
  Optional<Host> find(String name, Instant since);

  @Delete("DELETE FROM hosts WHERE name = #{name} AND owner = #{owner}")
  void leave(String name, String owner);

  @Delete("DELETE FROM hosts WHERE last_seen < #{time}")
  void deleteSeenBefore(Instant time);

  @Update(
      """
      UPDATE hosts SET owner = #{host.owner}, inventory = #{host.inventory}, last_seen = #{host.lastSeen}
      WHERE name = #{host.name} AND (owner = #{host.owner} OR last_seen < #{expired})
      """)
  boolean renew(Host host, Instant expired);

  @Insert(
      """
      INSERT IGNORE INTO hosts (name, owner, inventory, last_seen)
      VALUES (#{name}, #{owner}, #{inventory}, #{lastSeen})
      """)
  boolean insert(Host host);
}
