package dev.repeater.console.api;

import dev.repeater.model.value.Value;
import dev.repeater.payload.ValueJson;
import java.util.List;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.module.SimpleModule;

@Configuration(proxyBeanMethods = false)
class ApiConfiguration implements WebMvcConfigurer {
  /** After the controllers' own handlers, and before Spring's, which would answer with a page. */
  @Override
  public void extendHandlerExceptionResolvers(List<HandlerExceptionResolver> resolvers) {
    resolvers.add(1, new Problems());
  }

  @Bean
  JsonMapperBuilderCustomizer json() {
    return json ->
        json.enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            // Settings are kept in files that people edit.
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .addModule(new SimpleModule().addSerializer(Value.class, new Tree()));
  }

  private static final class Tree extends ValueSerializer<Value> {
    @Override
    public void serialize(Value value, JsonGenerator json, SerializationContext context) {
      ValueJson.write(value, json);
    }
  }
}
