package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;

/** The latest reason for which an agent of each app was turned away. */
public interface RefusalStore {
  /** Stands for the app of an agent that was refused before it could name one. */
  String UNKNOWN_APP = "";

  /** The origin is the address that the agent dialled from. */
  record Refused(String app, String origin, String reason, Instant refusedAt) {}

  @Insert(
      """
      INSERT INTO refusals (app, origin, reason, refused_at)
      VALUES (#{app}, #{origin}, #{reason}, #{refusedAt})
      ON DUPLICATE KEY UPDATE origin = #{origin}, reason = #{reason}, refused_at = #{refusedAt}
      """)
  void put(Refused refusal);

  @Select("SELECT * FROM refusals WHERE app = #{app}")
  Optional<Refused> find(String app);

  @Delete("DELETE FROM refusals WHERE refused_at < #{time}")
  void deleteBefore(Instant time);
}
