package dev.repeater.plugin.files;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from its path what a file is to the application. All paths are absolute and normal. */
final class Places {
  private static final int MOST_DATA_FOLDERS = 4096;

  private static final Pattern UNENCODABLE = Pattern.compile("[^\\x01-\\x7e]");

  /** Where Tomcat and Commons FileUpload keep a part while its request lasts. */
  private static final Pattern UPLOAD = Pattern.compile("upload_[0-9a-f_]{36}_\\d+\\.tmp");

  private static final Set<String> CODE = setOf("jar class war jmod so dll dylib");

  /** A library unpacks these for the system's loader, which no scratch copy would reach. */
  private static final Set<String> NATIVE = setOf("so dll dylib jnilib");

  private static final Set<String> KEYS =
      setOf("jks jceks keystore truststore p12 pfx p8 pk8 pem key der crt cer keytab kdbx ppk env");

  /** Kubernetes keeps what it mounts in a folder whose name begins with two dots. */
  private static final Pattern KEY_FOLDERS =
      Pattern.compile(
          "(.*[-_.])?(secrets?|credentials)([-_.].*)?|keys|certs|tls|ssl|pki|\\.\\..+"
              + "|\\.(ssh|aws|kube|docker|gnupg|azure|config)");

  private static final Pattern KEY_NAMES =
      Pattern.compile(
          "secret|passw|credential|token|keystore|api[-_]?key|private[-_]?key|^id_[red]"
              + "|^\\.(env\\.|pgpass|netrc|npmrc|my\\.cnf)|kubeconfig");

  private static final Set<String> BUILD =
      setOf(
          "properties yml yaml toml ini conf cfg config xml xsd xsl xslt sql html htm css js jsp"
              + " ftl ftlh vm mustache hbs peb jte tpl tmpl template jrxml jasper groovy drl");
  private static final Set<String> CONFIG_FOLDERS = setOf("config conf templates template");
  private static final Set<String> BUILD_FOLDERS = setOf("static web-inf meta-inf webapps");

  private final Temporaries temporaries;
  private final Path work = of("");
  private final Path home = of(System.getProperty("user.home", ""));
  private final Path temp = of(System.getProperty("java.io.tmpdir", ""));
  private final Path jdk = of(System.getProperty("java.home", ""));
  private final List<Path> devices = Arrays.asList(of("/dev"), of("/proc"), of("/sys"));
  private final List<Path> system = Arrays.asList(of("/etc"), of("/run"), of("/var/run"));
  private final List<Path> classPath = new ArrayList<>();
  private final Set<Path> dataFolders = ConcurrentHashMap.newKeySet();

  Places(Temporaries temporaries) {
    this.temporaries = temporaries;
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      // With "." on the class path, the application's data lies there too.
      if (!entry.endsWith(".jar") && !work.startsWith(of(entry))) {
        classPath.add(of(entry));
      }
    }
  }

  /** Takes a name, a {@link File} or a path of the default file system. */
  static Path of(@Nullable Object file) {
    if (file instanceof Path) {
      return ((Path) file).toAbsolutePath().normalize();
    }
    String name = file instanceof File ? ((File) file).getPath() : String.valueOf(file);
    try {
      return of(Paths.get(name));
    } catch (InvalidPathException e) {
      // This is the name that java.io gives a file when the locale lacks its characters.
      return of(Paths.get(UNENCODABLE.matcher(name).replaceAll("?")));
    }
  }

  /** Returns whether it is a device, a temporary file or the container's, and so always real. */
  boolean isAside(Path path) {
    if (temporaries.cover(path)
        || (isIn(devices, path) && !path.startsWith("/dev/shm"))
        || (path.startsWith(temp) && NATIVE.contains(extension(path)))
        || UPLOAD.matcher(name(path)).matches()) {
      return true;
    }
    Path container = container();
    return container != null
        && (path.startsWith(container.resolve("work")) || path.equals(container.resolve("temp")));
  }

  /** Returns whether files made in this folder as temporary ones are nobody's data. */
  boolean isForTemporaries(Path folder) {
    return folder.equals(temp) || isAside(folder);
  }

  /** Returns whether it may be read by the class loaders, which is too often to ask who reads. */
  boolean isCode(Path path) {
    return path.startsWith(jdk) || (CODE.contains(extension(path)) && !isInDataFolder(path));
  }

  /** Returns whether what it holds is the build's own or a secret, and so never recorded. */
  boolean isWithheld(Path path) {
    if (isSecret(path) || passes(path, CONFIG_FOLDERS::contains)) {
      return true;
    }
    return !isInDataFolder(path)
        && (BUILD.contains(extension(path))
            || passes(path, BUILD_FOLDERS::contains)
            || isIn(classPath, path));
  }

  boolean isSecret(Path path) {
    return KEYS.contains(extension(path))
        || KEY_NAMES.matcher(name(path).toLowerCase(Locale.ROOT)).find()
        || isIn(system, path)
        || passes(path, step -> KEY_FOLDERS.matcher(step).matches());
  }

  /** Notes that a call has written a file, so that others beside it count as data by any name. */
  void written(Path path) {
    Path folder = path.getParent();
    if (folder != null && dataFolders.size() < MOST_DATA_FOLDERS) {
      boolean mixed = folder.equals(work) || folder.equals(home) || classPath.contains(folder);
      dataFolders.add(mixed ? path : folder);
    }
  }

  /**
   * Returns the ways to say where it is, of which all but the first may hold on another machine.
   */
  List<String> spellings(Path path) {
    List<String> spellings = new ArrayList<>(4);
    spellings.add(path.toString().replace(File.separatorChar, '/'));
    spell(path, ".", work, spellings);
    spell(path, "<container>", container(), spellings);
    spell(path, "~", home, spellings);
    spell(path, "<temp>", temp, spellings);
    return spellings;
  }

  private static void spell(Path path, String mark, @Nullable Path root, List<String> spellings) {
    if (root != null && path.startsWith(root)) {
      String rest = root.relativize(path).toString().replace(File.separatorChar, '/');
      spellings.add(rest.isEmpty() ? mark : mark + '/' + rest);
    }
  }

  private boolean isInDataFolder(Path path) {
    Path folder = path.getParent();
    return dataFolders.contains(path) || (folder != null && dataFolders.contains(folder));
  }

  /** The name of a folder that the whole application lies in says nothing about one file. */
  private boolean passes(Path path, Predicate<String> folders) {
    for (Path step : path.startsWith(work) ? work.relativize(path) : path) {
      if (folders.test(step.toString().toLowerCase(Locale.ROOT))) {
        return true;
      }
    }
    return false;
  }

  /** An embedded Tomcat sets the property long after the agent has started. */
  private static @Nullable Path container() {
    String base = System.getProperty("catalina.base", System.getProperty("jetty.base"));
    return base == null ? null : of(base);
  }

  private static boolean isIn(List<Path> folders, Path path) {
    for (Path folder : folders) {
      if (path.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static String extension(Path path) {
    String name = name(path);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  private static Set<String> setOf(String words) {
    return new HashSet<>(Arrays.asList(words.split(" ", -1)));
  }
}
