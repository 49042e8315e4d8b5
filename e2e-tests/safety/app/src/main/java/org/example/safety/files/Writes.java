package org.example.safety.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.example.safety.Build;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

/** Each way to write, in a folder that the request names. */
@RestController
class Writes {
  @GetMapping("/files/streams")
  @SuppressWarnings("DefaultCharset") // Java 8's FileWriter takes none.
  String streams(@RequestParam File dir) throws IOException {
    File folder = new File(dir, "a/b");
    boolean made = !folder.exists() && folder.mkdirs();
    File note = new File(folder, "note.txt");
    boolean created = note.createNewFile();
    try (Writer out = new FileWriter(note)) {
      out.write("first");
    }
    try (FileOutputStream out = new FileOutputStream(new File(dir, "old.txt"), true)) {
      out.write('!');
    }
    File renamed = new File(folder, "renamed.txt");
    return said(
        made,
        created,
        note.length(),
        note.renameTo(renamed),
        note.exists(),
        note.delete(),
        renamed.setLastModified(86_400_000),
        renamed.lastModified(),
        renamed.setReadOnly(),
        Arrays.toString(folder.list()),
        text(renamed.toPath()),
        text(dir.toPath().resolve("old.txt")),
        new File(dir, "doomed.txt").delete());
  }

  @GetMapping("/files/random")
  String random(@RequestParam File dir) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(new File(dir, "old.txt"), "rw")) {
      file.seek(file.length());
      file.writeBytes("-tail");
      file.seek(0);
      file.write('O');
      file.setLength(6);
      file.seek(0);
      return file.readLine();
    }
  }

  @GetMapping("/files/paths")
  String paths(@RequestParam File dir) throws IOException {
    Path root = dir.toPath();
    Path folder = Files.createDirectories(root.resolve("x/y"));
    Path file = Files.write(folder.resolve("new.txt"), bytes("new"), StandardOpenOption.CREATE_NEW);
    Path copy = Files.copy(root.resolve("old.txt"), folder.resolve("copy.txt"));
    Path moved = Files.move(root.resolve("doomed.txt"), folder.resolve("moved.txt"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Files.setLastModifiedTime(copy, FileTime.fromMillis(1000));
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);
    Files.createLink(folder.resolve("hard.txt"), copy);
    Files.delete(root.resolve("old.txt"));
    try (Stream<Path> all = Files.walk(root)) {
      return said(
          text(copy),
          text(moved),
          text(link),
          Files.size(file),
          Files.getLastModifiedTime(copy).toMillis(),
          Files.deleteIfExists(root.resolve("old.txt")),
          all.count());
    }
  }

  @GetMapping("/files/channels")
  String channels(@RequestParam File dir) throws Exception {
    Path file = dir.toPath().resolve("channel.bin");
    try (FileChannel old = FileChannel.open(dir.toPath().resolve("old.txt"));
        FileChannel out =
            FileChannel.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
      out.write(new ByteBuffer[] {buffer("ab"), buffer("cd")});
      old.transferTo(0, 100, out);
      out.transferFrom(old, 7, 100);
      out.transferFrom(Channels.newChannel(new ByteArrayInputStream(bytes("in"))), 10, 2);
      out.map(FileChannel.MapMode.READ_WRITE, 12, 3).put(bytes("map"));
    }
    try (AsynchronousFileChannel out =
        AsynchronousFileChannel.open(file, StandardOpenOption.WRITE)) {
      out.write(buffer("async"), 15).get();
    }
    return text(file);
  }

  @GetMapping("/files/native")
  String unpack() throws IOException {
    File library = new File(System.getProperty("java.io.tmpdir"), UUID.randomUUID() + ".so");
    Files.write(library.toPath(), bytes("code"));
    return said(library.delete());
  }

  @GetMapping("/files/staged")
  String staged(@RequestParam File dir) throws IOException {
    Path temporary = Files.write(Files.createTempFile("staged", ".tmp"), bytes("staged"));
    Path placed = Files.move(temporary, dir.toPath().resolve("placed.txt"));
    File unique = File.createTempFile("unique", ".txt", dir);
    Files.write(unique.toPath(), bytes("unique"));
    Path beside = Files.write(Files.createTempFile(dir.toPath(), "old", ".part"), bytes("newer"));
    Path old = dir.toPath().resolve("old.txt");
    Files.move(beside, old, StandardCopyOption.ATOMIC_MOVE);
    return said(text(placed), Files.exists(temporary), text(old), unique.getName());
  }

  @GetMapping("/files/stamped")
  String stamped(@RequestParam File dir) throws IOException {
    Properties settings = new Properties();
    settings.setProperty("colour", "red");
    File file = new File(dir, "settings.properties");
    boolean existed = file.exists();
    try (OutputStream out = new FileOutputStream(file)) {
      settings.store(out, null);
    }
    try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream(new File(dir, "a.zip")))) {
      zip.putNextEntry(new ZipEntry("entry.txt"));
      zip.write(bytes("zipped"));
    }
    return said(existed);
  }

  @GetMapping("/files/failures")
  String failures(@RequestParam File dir) {
    List<Callable<?>> attempts =
        Arrays.asList(
            () -> new FileOutputStream(new File(dir, "missing/a.txt")),
            () -> new FileInputStream(new File(dir, "absent.txt")),
            () -> Files.createFile(dir.toPath().resolve("old.txt")),
            () -> Files.move(dir.toPath().resolve("absent.txt"), dir.toPath().resolve("b.txt")),
            () -> Files.size(dir.toPath().resolve("absent.txt")));
    List<String> failures = new ArrayList<>();
    for (Callable<?> attempt : attempts) {
      try {
        failures.add("succeeded with " + attempt.call());
      } catch (Exception e) {
        failures.add(e.toString());
      }
    }
    return String.join("\n", failures);
  }

  @GetMapping("/files/large")
  String large(@RequestParam File dir, @RequestParam boolean changes) throws IOException {
    byte[] piece = new byte[1 << 20];
    try (OutputStream out = new FileOutputStream(new File(dir, "large.bin"))) {
      for (int i = 0; i < 10; i++) {
        out.write(piece);
      }
      out.write(changes && Build.isNew() ? 1 : 0);
    }
    return said(new File(dir, "large.bin").length());
  }

  @PostMapping("/files/upload")
  String upload(@RequestParam File dir, @RequestParam MultipartFile file) throws IOException {
    File stored = new File(dir, "page.html");
    file.transferTo(stored);
    return said(stored.length());
  }

  @GetMapping("/files/download")
  Resource download(@RequestParam File dir, @RequestParam String name) {
    return new FileSystemResource(new File(dir, name));
  }

  @GetMapping("/files/temporary")
  String temporary() throws IOException {
    Path folder = Files.createTempDirectory("work");
    Path file = Files.write(folder.resolve("step.txt"), bytes(Build.isNew() ? "new" : "old"));
    long size = Files.size(file);
    Files.delete(file);
    Files.delete(folder);
    return said(size);
  }

  @GetMapping("/files/changed/{what}")
  String changed(@RequestParam File dir, @PathVariable String what) throws IOException {
    String change = Build.isNew() ? what : "";
    String name = (change.equals("path") ? "bill-" : "invoice-") + UUID.randomUUID() + ".txt";
    String text = "total " + (change.equals("content") ? 13 : 12) + " for ann@example.org";
    if (!change.equals("missing")) {
      Files.write(dir.toPath().resolve(name), bytes(text));
    }
    if (change.equals("added")) {
      Files.delete(dir.toPath().resolve("old.txt"));
    }
    return "done";
  }

  @GetMapping("/files/reworded")
  String reworded(@RequestParam File dir) throws IOException {
    Path file = dir.toPath().resolve("sub/same.txt");
    if (Build.isNew()) {
      Files.createDirectories(dir.toPath().resolve("sub"));
      Files.write(file, bytes("same"));
      return said(Files.exists(dir.toPath().resolve("old.txt")));
    }
    new File(dir, "sub").mkdirs();
    try (OutputStream out = new FileOutputStream(file.toFile())) {
      out.write(bytes("same"));
    }
    return said(new File(dir, "old.txt").exists());
  }

  static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  static ByteBuffer buffer(String text) {
    return ByteBuffer.wrap(bytes(text));
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private static String said(Object... answers) {
    return Arrays.stream(answers).map(String::valueOf).collect(Collectors.joining(" "));
  }
}
