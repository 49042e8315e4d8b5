package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** What hosts were asked to do, and how it went. Each change returns whether it was made. */
public interface MountStore {
  @Insert(
      """
      INSERT INTO mounts (id, host, pid, jvm_started_at, app, action, state, error, token_id, requested_at)
      VALUES (#{id}, #{host}, #{pid}, #{jvmStartedAt}, #{app}, #{action}, #{state}, #{error},
              #{tokenId}, #{requestedAt})
      """)
  void add(Mount mount);

  @Select("SELECT * FROM mounts WHERE id = #{id} AND host = #{host}")
  Optional<Mount> find(String host, String id);

  /** Returns the oldest first. */
  @Select("SELECT * FROM mounts ORDER BY requested_at, id")
  List<Mount> list();

  /** Returns the oldest first. */
  @Select(
      "SELECT * FROM mounts WHERE host = #{host} AND state = #{state} ORDER BY requested_at, id")
  List<Mount> inState(String host, Mount.State state);

  @Update(
      "UPDATE mounts SET state = 'TAKEN', token_id = #{tokenId} WHERE id = #{id} AND state = 'WAITING'")
  boolean take(String id, @Nullable String tokenId);

  @Update(
      "UPDATE mounts SET state = #{state}, error = #{error} WHERE id = #{id} AND state = 'TAKEN'")
  boolean end(String id, Mount.State state, @Nullable String error);

  /** Ends the requests that are older than {@code time}, and those whose host has gone. */
  @Update(
      """
      UPDATE mounts SET state = 'FAILED', error = #{error}
      WHERE state IN ('WAITING', 'TAKEN')
        AND (requested_at < #{time} OR host NOT IN (SELECT name FROM hosts))
      """)
  void failAbandoned(Instant time, String error);

  /** Keeps those whose agent still has its token, which a detach has to find. */
  @Delete(
      """
      DELETE FROM mounts
      WHERE requested_at < #{time} AND (token_id IS NULL OR token_id NOT IN (SELECT id FROM tokens))
      """)
  void deleteRequestedBefore(Instant time);
}
