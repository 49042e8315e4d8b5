package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records what a call asks about a data file, and answers it from the scratch copy in a replay. */
final class LookHook implements Hook {
  private final Agent agent;

  LookHook(Agent agent) {
    this.agent = agent;
  }

  /** Returns where the JDK is to find a file that the call wants to know about. */
  static Path locate(Disk disk, Task task, Path path, Disk.Need need) throws IOException {
    boolean data =
        disk instanceof ReplayedDisk
            ? ((ReplayedDisk) disk).knows(path)
            : !disk.places.isCode(path) || disk.progress(path).changes > 0;
    return data && !disk.places.isAside(path) && Caller.current().readsData()
        ? disk.look(task, path, need)
        : path;
  }

  @Override
  public boolean before(Invocation call) throws IOException {
    Object given = given(call);
    Disk disk = given == null ? null : Disk.of(call.task(), agent);
    if (given == null || disk == null) {
      return false;
    }
    // Some JDKs answer one question by asking another.
    call.own();
    String method = call.method();
    boolean lists =
        method.equals("list")
            || method.equals("normalizedList")
            || method.equals("newDirectoryStream");
    Path path = Places.of(given);
    Path found = locate(disk, call.task(), path, lists ? Disk.Need.ENTRIES : Disk.Need.STATE);
    if (lists && disk instanceof ReplayedDisk && !disk.places.isAside(path)) {
      list(call, given, found, ((ReplayedDisk) disk).list(path));
    } else if (!found.equals(path)) {
      answer(call, given, found);
    }
    return false;
  }

  private @Nullable Object given(Invocation call) {
    Object target = call.target();
    if (target instanceof File) {
      // The empty name is no file to java.io, and the working folder to java.nio.
      return ((File) target).getPath().isEmpty() ? null : target;
    } else if (target instanceof Path) {
      return target;
    }
    Object path =
        call.argumentCount() == 0 ? Shared.FIELDS.read(agent, target, "file") : call.argument(0);
    return Change.isLocal(path) ? path : null;
  }

  private static void answer(Invocation call, Object given, Path copy) throws IOException {
    String method = call.method();
    if (given instanceof File) {
      call.returns(ask(copy.toFile(), method));
    } else if (!Files.exists(copy)
        && (method.equals("checkAccess")
            || method.equals("readAttributes")
            || method.equals("toRealPath"))) {
      call.fails(new NoSuchFileException(given.toString()));
    } else if (method.equals("toRealPath")) {
      Path path = Places.of(given);
      call.returns(Files.exists(path) ? path.toRealPath() : path);
    } else if (!method.equals("readAttributes")) {
      call.setArgument(0, copy);
    } else if (call.target() instanceof PosixFileAttributeView) {
      call.returns(Files.readAttributes(copy, PosixFileAttributes.class));
    } else {
      call.returns(Files.readAttributes(copy, BasicFileAttributes.class));
    }
  }

  private static Object ask(File file, String method) {
    switch (method) {
      case "isFile":
        return file.isFile();
      case "isDirectory":
        return file.isDirectory();
      case "length":
        return file.length();
      case "lastModified":
        return file.lastModified();
      case "canRead":
        return file.canRead();
      case "canWrite":
        return file.canWrite();
      case "canExecute":
        return file.canExecute();
      default:
        return file.exists();
    }
  }

  /** The JDK's own stream could delete and move real files, as a SecureDirectoryStream. */
  private static void list(Invocation call, Object given, Path found, List<String> names) {
    boolean folder = Files.isDirectory(found);
    if (given instanceof File) {
      call.returns(folder ? names.toArray(new String[0]) : null);
    } else if (folder) {
      @SuppressWarnings("unchecked")
      DirectoryStream.Filter<? super Path> filter =
          (DirectoryStream.Filter<? super Path>) Objects.requireNonNull(call.argument(1));
      call.returns(new Listing((Path) given, names, filter));
    } else {
      String name = given.toString();
      call.fails(
          Files.exists(found) ? new NotDirectoryException(name) : new NoSuchFileException(name));
    }
  }

  /** The filter is the application's code, and so must run outside the hook. */
  private static final class Listing implements DirectoryStream<Path> {
    private final Path folder;
    private final List<String> names;
    private final Filter<? super Path> filter;

    Listing(Path folder, List<String> names, Filter<? super Path> filter) {
      this.folder = folder;
      this.names = names;
      this.filter = filter;
    }

    @Override
    public Iterator<Path> iterator() {
      return names.stream().map(folder::resolve).filter(this::accepts).iterator();
    }

    private boolean accepts(Path entry) {
      try {
        return filter.accept(entry);
      } catch (IOException e) {
        throw new DirectoryIteratorException(e);
      }
    }

    @Override
    public void close() {}
  }
}
