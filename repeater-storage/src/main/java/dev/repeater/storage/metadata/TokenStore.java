package dev.repeater.storage.metadata;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** Tokens, each under the hash of its secret. The secret itself is never stored. */
public interface TokenStore {
  String SELECT = "SELECT id, name, kind, app, mode, created_at, expires_at FROM tokens ";

  @Insert(
      """
      INSERT INTO tokens (id, secret_hash, name, kind, app, mode, created_at, expires_at)
      VALUES (#{token.id}, #{hash}, #{token.name}, #{token.kind}, #{token.app}, #{token.mode},
              #{token.createdAt}, #{token.expiresAt})
      """)
  void add(Token token, String hash);

  @Select(SELECT + "WHERE secret_hash = #{hash}")
  Optional<Token> findByHash(String hash);

  @Select(SELECT + "WHERE id = #{id}")
  Optional<Token> find(String id);

  @Select(SELECT + "ORDER BY created_at, id")
  List<Token> list();

  /** Returns whether the token existed. */
  @Delete("DELETE FROM tokens WHERE id = #{id}")
  boolean delete(String id);

  @Update("UPDATE tokens SET expires_at = #{until} WHERE id = #{id} AND expires_at IS NOT NULL")
  void renew(String id, Instant until);

  @Delete("DELETE FROM tokens WHERE expires_at < #{now}")
  void deleteExpired(Instant now);
}
