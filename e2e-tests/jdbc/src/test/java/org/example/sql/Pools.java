package org.example.sql;

import com.alibaba.druid.pool.DruidDataSource;
import com.zaxxer.hikari.HikariDataSource;
import java.util.HashMap;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.BasicDataSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;

/** Data sources by name. The pools validate every loan and cache statements where they can. */
final class Pools {
  private static final String VALIDATION = "select 'validation'";

  private Pools() {}

  static Map<String, DataSource> on(String url) {
    Map<String, DataSource> pools = new HashMap<>();
    pools.put("hikari", hikari(url, true));
    pools.put("manual", hikari(url, false));
    pools.put("druid", druid(url));
    pools.put("dbcp", dbcp(url));
    pools.put("tomcat", tomcat(url));
    pools.put("unpooled", new DriverManagerDataSource(url));
    pools.put("routing", lazilyRouted(hikari(url, true)));
    return pools;
  }

  private static DataSource hikari(String url, boolean autoCommit) {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(url);
    pool.setAutoCommit(autoCommit);
    pool.setMaximumPoolSize(4);
    pool.setConnectionTestQuery(VALIDATION);
    return pool;
  }

  private static DataSource druid(String url) {
    DruidDataSource pool = new DruidDataSource();
    pool.setUrl(url);
    pool.setTestOnBorrow(true);
    pool.setTestOnReturn(true);
    pool.setValidationQuery(VALIDATION);
    pool.setPoolPreparedStatements(true);
    return pool;
  }

  private static DataSource dbcp(String url) {
    BasicDataSource pool = new BasicDataSource();
    pool.setUrl(url);
    pool.setTestOnReturn(true);
    pool.setValidationQuery(VALIDATION);
    pool.setPoolPreparedStatements(true);
    return pool;
  }

  private static DataSource tomcat(String url) {
    var pool = new org.apache.tomcat.jdbc.pool.DataSource();
    pool.setUrl(url);
    pool.setDriverClassName("org.h2.Driver");
    pool.setInitialSize(1);
    pool.setTestOnBorrow(true);
    pool.setTestOnReturn(true);
    pool.setValidationInterval(0);
    pool.setValidationQuery(VALIDATION);
    pool.setJdbcInterceptors("ConnectionState;StatementCache");
    return pool;
  }

  private static DataSource lazilyRouted(DataSource target) {
    AbstractRoutingDataSource router =
        new AbstractRoutingDataSource() {
          @Override
          protected Object determineCurrentLookupKey() {
            return "main";
          }
        };
    router.setTargetDataSources(Map.of("main", target));
    router.afterPropertiesSet();
    return new LazyConnectionDataSourceProxy(router);
  }
}
