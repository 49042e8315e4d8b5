package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** Each app's settings, as a document that carries its own format version. */
public interface SettingsStore {
  /** The settings of one app. The revision is 1 for the first that were saved. */
  record Stored(String app, long revision, String content, Instant updatedAt) {}

  /** Tells whether an app's settings have changed, without reading them. */
  record Revision(String app, long revision) {}

  /**
   * Stores the revision that follows the stored one, and returns false for any other. Of several
   * edits that began from one revision, one succeeds.
   */
  default boolean save(Stored settings) {
    return settings.revision() == 1 ? insert(settings) : replace(settings);
  }

  @Select("SELECT * FROM app_settings WHERE app = #{app}")
  Optional<Stored> find(String app);

  @Select("SELECT app, revision FROM app_settings")
  List<Revision> revisions();

  @Insert(
      """
      INSERT IGNORE INTO app_settings (app, revision, content, updated_at)
      VALUES (#{app}, #{revision}, #{content}, #{updatedAt})
      """)
  boolean insert(Stored settings);

  @Update(
      """
      UPDATE app_settings SET revision = #{revision}, content = #{content}, updated_at = #{updatedAt}
      WHERE app = #{app} AND revision + 1 = #{revision}
      """)
  boolean replace(Stored settings);
}
