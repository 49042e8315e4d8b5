package dev.repeater.storage.metadata;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;

/** The known apps. */
public interface AppStore {
  /** Adds the app unless it is known. */
  @Insert(
      """
      INSERT INTO apps (name, created_at) VALUES (#{name}, #{createdAt})
      ON DUPLICATE KEY UPDATE name = name
      """)
  void add(App app);

  @Select("SELECT * FROM apps WHERE name = #{name}")
  Optional<App> find(String name);

  @Select("SELECT * FROM apps ORDER BY name")
  List<App> list();
}
