package org.example.safety;

import java.sql.SQLException;
import org.h2.tools.Server;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.FullyQualifiedAnnotationBeanNameGenerator;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication(nameGenerator = FullyQualifiedAnnotationBeanNameGenerator.class)
@EnableAsync
public class Application {
  public static void main(String[] arguments) throws SQLException {
    openDatabase();
    String port =
        SpringApplication.run(Application.class, arguments)
            .getEnvironment()
            .getProperty("local.server.port");
    System.out.println("listening on " + port);
  }

  /** Lets tests see the tables by a way that passes neither the servlet container nor JDBC. */
  static void openDatabase() throws SQLException {
    System.setProperty("h2.bindAddress", "127.0.0.1");
    Server server = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon").start();
    System.out.println("database on " + server.getPort());
  }
}
