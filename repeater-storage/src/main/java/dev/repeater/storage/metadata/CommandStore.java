package dev.repeater.storage.metadata;

import dev.repeater.model.link.Command;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;

/** Commands that wait for whichever console holds their agent's link. */
public interface CommandStore {
  /** A command for one agent. */
  record Pending(long id, String app, String instance, Command command) {}

  /** Takes at least one instance. */
  @Insert(
      """
      <script>
      INSERT INTO agent_commands (app, instance, command, issued_at) VALUES
      <foreach collection="instances" item="instance" separator=",">
        (#{app}, #{instance}, #{command}, #{now})
      </foreach>
      </script>
      """)
  void add(String app, List<String> instances, Command command, Instant now);

  /** Returns them in the order that they were issued. */
  @Select(
      "SELECT id, app, instance, command FROM agent_commands WHERE issued_at >= #{since} ORDER BY id")
  List<Pending> issuedSince(Instant since);

  /** Removes at least one command that has been delivered. */
  @Delete(
      """
      <script>
      DELETE FROM agent_commands WHERE id IN
      <foreach collection="list" item="id" open="(" separator="," close=")">#{id}</foreach>
      </script>
      """)
  void delete(List<Long> ids);

  @Delete("DELETE FROM agent_commands WHERE issued_at < #{time}")
  void deleteIssuedBefore(Instant time);
}
