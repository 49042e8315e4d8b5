package dev.repeater.safety;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** What {@link OnPlatforms} does. */
final class PlatformRuns implements TestTemplateInvocationContextProvider {
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public boolean mayReturnZeroTestTemplateInvocationContexts(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    OnPlatforms test = context.getRequiredTestMethod().getAnnotation(OnPlatforms.class);
    List<Platform> platforms = Stream.of(test.value()).filter(chosen()::contains).toList();
    return Stream.of(test.cases())
        .flatMap(each -> platforms.stream().map(platform -> new Run(platform, each)));
  }

  private static List<Platform> chosen() {
    String versions = System.getProperty("platform");
    return versions == null
        ? List.of(Platform.values())
        : Stream.of(versions.split(",")).map(each -> Platform.valueOf("JDK_" + each)).toList();
  }

  private record Run(Platform platform, String argument)
      implements TestTemplateInvocationContext, ParameterResolver, InvocationInterceptor {
    @Override
    public String getDisplayName(int index) {
      return (platform + " " + argument).strip();
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(this);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      Class<?> type = parameter.getParameter().getType();
      return type == Platform.class || type == String.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Platform.class ? platform : argument;
    }

    @Override
    public void interceptTestTemplateMethod(
        Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
        throws Throwable {
      synchronized (platform) {
        try {
          test.proceed();
        } catch (AssertionError | Exception e) {
          // Maven's summary shows an invocation's number, not its name.
          throw new AssertionError("on " + getDisplayName(0) + ": " + e, e);
        }
      }
    }
  }
}
