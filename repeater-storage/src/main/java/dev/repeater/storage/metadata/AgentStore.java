package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;

/** Which agents are connected. */
public interface AgentStore {
  /** Returns the agents of an app that have neither left nor expired. */
  default List<Presence> online(String app, Instant now) {
    return seenSince(app, now.minus(Presence.EXPIRY));
  }

  @Select("SELECT * FROM agents WHERE app = #{app} AND last_seen >= #{since} ORDER BY instance")
  List<Presence> seenSince(String app, Instant since);

  @Select("SELECT COUNT(*) FROM agents WHERE app = #{app} AND last_seen >= #{since}")
  int countSeenSince(String app, Instant since);

  /** Stores the presence in place of any with the same app and instance. */
  @Insert(
      """
      INSERT INTO agents (app, instance, link, environment, build, mode, host, pid, java_version,
                          agent_version, ready, activity, last_seen)
      VALUES (#{app}, #{instance}, #{link}, #{environment}, #{build}, #{mode}, #{host}, #{pid},
              #{javaVersion}, #{agentVersion}, #{ready}, #{activity}, #{lastSeen})
      ON DUPLICATE KEY UPDATE link = #{link}, environment = #{environment}, build = #{build},
        mode = #{mode}, host = #{host}, pid = #{pid}, java_version = #{javaVersion},
        agent_version = #{agentVersion}, ready = #{ready}, activity = #{activity},
        last_seen = #{lastSeen}
      """)
  void put(Presence presence);

  /** Removes an agent, unless it has come back on another link. */
  @Delete("DELETE FROM agents WHERE app = #{app} AND instance = #{instance} AND link = #{link}")
  void leave(String app, String instance, String link);

  @Delete("DELETE FROM agents WHERE last_seen < #{time}")
  void deleteSeenBefore(Instant time);

  @Delete("DELETE FROM agents")
  void clear();
}
