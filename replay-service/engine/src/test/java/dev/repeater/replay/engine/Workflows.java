package dev.repeater.replay.engine;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An application with a hand-written cache, which one kind of request fills without any read. */
class Workflows {
  /** The database, real or replayed. A read's statement starts with "select". */
  interface Database {
    String run(String statement, String argument);
  }

  final Map<String, String> cache = new ConcurrentHashMap<>();

  String serve(String endpoint, String name, Database database) {
    switch (endpoint) {
      case "deploy" -> {
        database.run("insert into definition (name) values (?)", name);
        cache.put(name, "model of " + name);
        return "deployed";
      }
      case "retire" -> {
        database.run("update definition set retired = true where name = ?", name);
        cache.remove(name);
        return "retired";
      }
      case "audit" -> {
        return database.run("select * from audit where name = ?", name);
      }
      default -> {
        return start(name, database);
      }
    }
  }

  String start(String name, Database database) {
    if (!cache.containsKey(name)) {
      database.run("select * from definition where name = ?", name);
      cache.put(name, database.run("select * from model where name = ?", name));
    }
    database.run("insert into instance (definition) values (?)", name);
    return cache.get(name);
  }
}
