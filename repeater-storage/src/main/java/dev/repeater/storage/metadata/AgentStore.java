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
  default void put(Presence presence) {
    putAll(List.of(presence));
  }

  /** Does so for at least one presence, in one commit. */
  @Insert(
      """
      <script>
      INSERT INTO agents (app, instance, link, environment, build, mode, host, pid, java_version,
                          agent_version, ready, activity, last_seen) VALUES
      <foreach collection="list" item="p" separator=",">
        (#{p.app}, #{p.instance}, #{p.link}, #{p.environment}, #{p.build}, #{p.mode}, #{p.host},
         #{p.pid}, #{p.javaVersion}, #{p.agentVersion}, #{p.ready}, #{p.activity}, #{p.lastSeen})
      </foreach>
      ON DUPLICATE KEY UPDATE link = VALUES(link), environment = VALUES(environment),
        build = VALUES(build), mode = VALUES(mode), host = VALUES(host), pid = VALUES(pid),
        java_version = VALUES(java_version), agent_version = VALUES(agent_version),
        ready = VALUES(ready), activity = VALUES(activity), last_seen = VALUES(last_seen)
      </script>
      """)
  void putAll(List<Presence> presences);

  /** Removes an agent, unless it has come back on another link. */
  @Delete("DELETE FROM agents WHERE app = #{app} AND instance = #{instance} AND link = #{link}")
  void leave(String app, String instance, String link);

  @Delete("DELETE FROM agents WHERE last_seen < #{time}")
  void deleteSeenBefore(Instant time);

  @Delete("DELETE FROM agents")
  void clear();
}
