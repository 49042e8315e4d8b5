package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** Runs. Only its owner changes a running one, and each change returns whether it was made. */
public interface RunStore {
  String OWNED = " WHERE id = #{id} AND owner = #{owner} AND state IN ('WAITING', 'RUNNING')";

  @Insert(
      """
      INSERT INTO runs (id, app, build, state, selection, planned, started_at, ended_at, error,
                        owner, lease_until, warning)
      VALUES (#{id}, #{app}, #{build}, #{state}, #{selection}, #{planned}, #{startedAt},
              #{endedAt}, #{error}, #{owner}, #{leaseUntil}, #{warning})
      """)
  void add(Run run);

  @Select("SELECT * FROM runs WHERE id = #{id}")
  Optional<Run> find(String id);

  /** Returns the newest first. */
  @Select("SELECT * FROM runs WHERE app = #{app} ORDER BY id DESC LIMIT #{limit}")
  List<Run> list(String app, int limit);

  /** Continues a list after its last run. */
  @Select("SELECT * FROM runs WHERE app = #{app} AND id < #{id} ORDER BY id DESC LIMIT #{limit}")
  List<Run> listBefore(String app, String id, int limit);

  @Update("UPDATE runs SET state = 'RUNNING', build = #{build}, warning = #{warning}" + OWNED)
  boolean begin(String id, String owner, String build, @Nullable String warning);

  @Update("UPDATE runs SET lease_until = #{until}" + OWNED)
  boolean renew(String id, String owner, Instant until);

  @Update("UPDATE runs SET state = #{state}, error = #{error}, ended_at = #{at}" + OWNED)
  boolean end(String id, String owner, RunState state, @Nullable String error, Instant at);

  /** Returns the running runs whose lease has ended. */
  @Select(
      "SELECT * FROM runs WHERE state IN ('WAITING', 'RUNNING') AND lease_until < #{now} ORDER BY id")
  List<Run> abandoned(Instant now);

  /** Takes over an abandoned run. Of several processes that try, one succeeds. */
  @Update(
      """
      UPDATE runs SET owner = #{owner}, lease_until = #{until}
      WHERE id = #{id} AND state IN ('WAITING', 'RUNNING') AND lease_until < #{now}
      """)
  boolean claim(String id, String owner, Instant now, Instant until);
}
