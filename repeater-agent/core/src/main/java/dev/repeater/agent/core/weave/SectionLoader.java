package dev.repeater.agent.core.weave;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads classes and resources from folders of the agent's jar, ahead of its parent's. The premain
 * uses a copy of this class, so it needs nothing but the JDK.
 */
public class SectionLoader extends ClassLoader {
  public static final String ROOT = "META-INF/repeater/";

  /** The package that tells the agent's version. */
  private static final String VERSIONED = "dev.repeater.agent.core.status";

  /** Asked for once, since a class may be needed on a thread that has no permission to ask. */
  private static final ProtectionDomain DOMAIN = SectionLoader.class.getProtectionDomain();

  static {
    registerAsParallelCapable();
    // Loaded now: by the next attach, the jar that this class came from may have been rebuilt.
    Objects.requireNonNull(Resource.class);
    Objects.requireNonNull(Resources.class);
  }

  private final ZipFile jar;
  private final List<String> folders;
  private final Set<String> packages = ConcurrentHashMap.newKeySet();

  /** Takes folders by their names under {@link #ROOT}. */
  public SectionLoader(ZipFile jar, List<String> folders, @Nullable ClassLoader parent) {
    super(parent);
    this.jar = jar;
    this.folders = folders;
  }

  /** Returns the loader of the JDK's own classes, which on Java 8 is the extension loader. */
  public static ClassLoader platform() {
    ClassLoader loader = getSystemClassLoader();
    while (loader.getParent() != null) {
      loader = loader.getParent();
    }
    return loader;
  }

  public static byte[] readAll(InputStream in) throws IOException {
    byte[] chunk = new byte[Math.max(512, in.available())];
    ByteArrayOutputStream all = new ByteArrayOutputStream(chunk.length);
    for (int read = in.read(chunk); read >= 0; read = in.read(chunk)) {
      all.write(chunk, 0, read);
    }
    return all.toByteArray();
  }

  /** Returns whether a file is in this loader's own folders. */
  public final boolean holds(String path) {
    return entry(path) != null;
  }

  /** Returns a file of this loader's own folders, or null. */
  public final byte @Nullable [] read(String path) {
    try (InputStream in = open(path)) {
      return in == null ? null : readAll(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String path = name.replace('.', '/').concat(".class");
    if (name.startsWith("jdk.jfr.")) {
      // Netty would add a listener to the flight recorder, and never remove it. Its switch for
      // that is a system property, which the application's own Netty reads too.
      throw new ClassNotFoundException(name);
    }
    if (!holds(path)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      definePackageOf(name);
      byte[] bytes = Objects.requireNonNull(read(path));
      return defineClass(name, bytes, 0, bytes.length, DOMAIN);
    }
  }

  /** Java 8 leaves this to the loader. */
  private void definePackageOf(String className) {
    String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    if (packages.add(name)) {
      String version = name.equals(VERSIONED) ? version() : null;
      try {
        definePackage(name, null, null, null, null, version, null, null);
      } catch (IllegalArgumentException ignored) {
        // A parent has the package too, or another thread's class has just brought it into being.
      }
    }
  }

  private @Nullable String version() {
    try (InputStream in = jar.getInputStream(jar.getEntry(JarFile.MANIFEST_NAME))) {
      return new Manifest(in).getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    try {
      InputStream own = open(path);
      return own != null ? own : getParent() == null ? null : getParent().getResourceAsStream(path);
    } catch (IOException unreadable) {
      return null;
    }
  }

  @Override
  public @Nullable URL getResource(String path) {
    URL own = findResource(path);
    return own != null ? own : super.getResource(path);
  }

  @Override
  protected @Nullable URL findResource(String path) {
    try {
      return holds(path) ? new URL("repeater", "", -1, '/' + path, new Resources()) : null;
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** From Java 9 on this overrides the method that finds the resources of a named module. */
  @SuppressWarnings("MissingOverride")
  protected @Nullable URL findResource(@Nullable String module, String path) {
    return findResource(path);
  }

  @Override
  protected Enumeration<URL> findResources(String path) {
    URL own = findResource(path);
    return Collections.enumeration(
        own == null ? Collections.<URL>emptyList() : Collections.singletonList(own));
  }

  private @Nullable InputStream open(String path) throws IOException {
    ZipEntry entry = entry(path);
    return entry == null ? null : jar.getInputStream(entry);
  }

  private @Nullable ZipEntry entry(String path) {
    for (String folder : folders) {
      ZipEntry entry = jar.getEntry(ROOT + folder + '/' + path);
      if (entry != null) {
        return entry;
      }
    }
    return null;
  }

  /** Reads from the open jar. A {@code jar:} address would open it again and cache it for good. */
  private final class Resources extends URLStreamHandler {
    Resources() {}

    @Override
    protected URLConnection openConnection(URL url) {
      return new Resource(url);
    }
  }

  private final class Resource extends URLConnection {
    Resource(URL url) {
      super(url);
    }

    @Override
    public void connect() {
      connected = true;
    }

    @Override
    public InputStream getInputStream() throws IOException {
      InputStream in = open(url.getPath().substring(1));
      if (in == null) {
        throw new IOException(url + " does not exist");
      }
      return in;
    }
  }
}
