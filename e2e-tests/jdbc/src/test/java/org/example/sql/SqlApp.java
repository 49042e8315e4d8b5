package org.example.sql;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Map;
import javax.sql.DataSource;

/**
 * Serves {@code /GROUP/SCENARIO?pool=NAME}. The new build has an empty database, and differs only
 * where a scenario says so.
 */
public final class SqlApp extends HttpServlet {
  static final boolean NEW_BUILD = Boolean.getBoolean("new-build");
  static final String URL =
      "jdbc:h2:mem:pets;DB_CLOSE_DELAY=-1;LAZY_QUERY_EXECUTION=1;DATABASE_EVENT_LISTENER='"
          + Witness.class.getName()
          + "'";

  private final transient Map<String, DataSource> pools = Pools.on(URL);
  private final transient Map<String, Object> groups;

  private SqlApp() throws Exception {
    DataSource main = pools.get("hikari");
    try (Connection connection = main.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(
          NEW_BUILD ? "select 1" : "runscript from 'classpath:schema.sql' charset 'UTF-8'");
    }
    groups =
        Map.of(
            "values", new ValueScenarios(),
            "statements", new StatementScenarios(main),
            "changes", new ChangeScenarios(),
            "spring", new SpringScenarios(main),
            "mybatis", new MyBatisScenarios(main),
            "hibernate", new HibernateScenarios(main));
  }

  public static void main(String[] arguments) throws Exception {
    OneServlet.serve(new SqlApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setCharacterEncoding("UTF-8");
    String[] path = request.getPathInfo().split("/", -1);
    if (path[1].equals("witness")) {
      response.getWriter().print(Witness.STATEMENTS.get());
      return;
    }
    try {
      response
          .getWriter()
          .print(run(groups.get(path[1]), path[2], pools.get(request.getParameter("pool"))));
    } catch (Exception e) {
      e.printStackTrace(System.out);
      response.setStatus(500);
      response.getWriter().print(e instanceof InvocationTargetException ? e.getCause() : e);
    }
  }

  /** A scenario takes a connection, a data source or nothing. */
  private static Object run(Object group, String name, DataSource pool) throws Exception {
    for (Method scenario : group.getClass().getDeclaredMethods()) {
      if (!scenario.getName().equals(name)) {
        continue;
      } else if (scenario.getParameterCount() == 0) {
        return scenario.invoke(group);
      } else if (scenario.getParameterTypes()[0] == DataSource.class) {
        return scenario.invoke(group, pool);
      }
      try (Connection connection = pool.getConnection()) {
        return scenario.invoke(group, connection);
      }
    }
    throw new NoSuchMethodException(name);
  }
}
