package dev.repeater.e2e.servlet.app;

import javax.servlet.Filter;
import javax.servlet.MultipartConfigElement;
import javax.servlet.http.HttpServlet;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.support.GenericApplicationContext;

/** Spring Boot on the container whose factory the first argument names. */
@EnableAutoConfiguration
@Import(Routes.class)
public class BootApp {
  public static void main(String[] arguments) throws ClassNotFoundException {
    Class<?> factory = Class.forName(arguments[0]);
    SpringApplication application = new SpringApplication(BootApp.class);
    application.addInitializers(
        (GenericApplicationContext context) -> context.registerBean(factory));
    String port =
        application
            .run(
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--server.servlet.context-path=/app",
                "--server.servlet.encoding.enabled=false",
                "--spring.servlet.encoding.enabled=false",
                "--server.compression.enabled=true",
                "--spring.servlet.multipart.location=${java.io.tmpdir}",
                "--spring.main.banner-mode=off")
            .getEnvironment()
            .getProperty("local.server.port");
    System.out.println("listening on " + port);
  }

  @Bean
  ServletRegistrationBean<HttpServlet> bare() {
    ServletRegistrationBean<HttpServlet> bare =
        new ServletRegistrationBean<>(new BareServlet(), "/bare/*");
    bare.setMultipartConfig(new MultipartConfigElement("", 100_000, 200_000, 0));
    return bare;
  }

  @Bean
  ServletRegistrationBean<HttpServlet> async() {
    return new ServletRegistrationBean<>(new AsyncServlet(), "/async/*");
  }

  @Bean
  FilterRegistrationBean<Filter> caching() {
    FilterRegistrationBean<Filter> caching = new FilterRegistrationBean<>(new CachingFilter());
    caching.addUrlPatterns("/wrapped/*");
    return caching;
  }
}
