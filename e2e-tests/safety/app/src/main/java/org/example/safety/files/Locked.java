package org.example.safety.files;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Keeps other processes out of a file, as a journal or an embedded queue does. */
@RestController
class Locked {
  /** Closing any of them would release the process's lock on its file. */
  private final List<Object> open = new CopyOnWriteArrayList<>();

  @GetMapping("/files/locked/map")
  int map(@RequestParam File file) throws IOException {
    return lock(file).map(FileChannel.MapMode.READ_WRITE, 0, 1).put((byte) 'm').get(0);
  }

  @GetMapping("/files/locked/read")
  int read(@RequestParam File file) throws IOException {
    lock(file);
    InputStream in = new FileInputStream(file);
    open.add(in);
    return in.read();
  }

  private FileChannel lock(File file) throws IOException {
    RandomAccessFile opened = new RandomAccessFile(file, "rw");
    open.add(opened);
    open.add(opened.getChannel().lock());
    opened.write('w');
    return opened.getChannel();
  }
}
