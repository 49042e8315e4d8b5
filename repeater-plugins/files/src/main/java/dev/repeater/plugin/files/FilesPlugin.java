package dev.repeater.plugin.files;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Hooks the JDK's ways to a file, on which every library's are built. */
public final class FilesPlugin implements Plugin {
  private static final String PACKAGE = "dev.repeater.plugin.files.";
  private static final String LOOK = PACKAGE + "LookHook";
  private static final String OPEN = PACKAGE + "OpenHook";
  private static final String WRITE = PACKAGE + "WriteHook";
  private static final String CHANGE = PACKAGE + "ChangeHook";
  private static final String TEMPORARY = PACKAGE + "TemporaryHook";
  private static final String GUARD = PACKAGE + "GuardHook";

  private static final String CHANNEL = "sun.nio.ch.FileChannelImpl";

  private final Types file = Types.named("java.io.File");
  private final Types provider =
      Types.named(
          "sun.nio.fs.AbstractFileSystemProvider",
          "sun.nio.fs.UnixFileSystemProvider",
          "sun.nio.fs.WindowsFileSystemProvider");
  private final Types views =
      Types.named(
          "sun.nio.fs.UnixFileAttributeViews$Basic",
          "sun.nio.fs.UnixFileAttributeViews$Posix",
          "sun.nio.fs.WindowsFileAttributeViews$Basic");

  @Override
  public String name() {
    return "files";
  }

  @Override
  public void declare(Declarations hooks) {
    looks(hooks);
    contents(hooks);
    changes(hooks);
    // A folder that was made at start-up is as temporary as one that a sampled call makes.
    hooks.hook(When.ALWAYS, file, Methods.named("createTempFile"), TEMPORARY);
    hooks.hook(
        When.ALWAYS,
        Types.named("java.nio.file.TempFileHelper"),
        Methods.named("create"),
        TEMPORARY);
  }

  private void looks(Declarations hooks) {
    hooks.hook(
        When.IN_TASK,
        file,
        Methods.named(
                "exists",
                "isFile",
                "isDirectory",
                "length",
                "lastModified",
                "canRead",
                "canWrite",
                "canExecute",
                "list",
                "normalizedList")
            .taking(),
        LOOK);
    hooks.hook(
        When.IN_TASK,
        provider,
        Methods.named(
            "checkAccess",
            "exists",
            "isDirectory",
            "isRegularFile",
            "isReadable",
            "isWritable",
            "isExecutable",
            "readAttributesIfExists",
            "newDirectoryStream"),
        LOOK);
    hooks.hook(When.IN_TASK, views, Methods.named("readAttributes").taking(), LOOK);
    if (hooks.replaying()) {
      Types path = Types.named("sun.nio.fs.UnixPath", "sun.nio.fs.WindowsPath");
      hooks.hook(When.IN_TASK, path, Methods.named("toRealPath"), LOOK);
    }
  }

  private void contents(Declarations hooks) {
    Types streams = Types.named("java.io.FileOutputStream", "java.io.RandomAccessFile");
    Types channel = Types.named(CHANNEL);
    Types asynchronous =
        Types.named(
            "sun.nio.ch.SimpleAsynchronousFileChannelImpl",
            "sun.nio.ch.WindowsAsynchronousFileChannelImpl");
    hooks.hook(When.IN_TASK, Types.named("java.io.FileInputStream"), Methods.named("open"), OPEN);
    writing(hooks, streams, Methods.named("open"), OPEN);
    writing(
        hooks,
        provider,
        Methods.named("newByteChannel", "newFileChannel", "newAsynchronousFileChannel"),
        OPEN);

    writing(hooks, streams, Methods.named("write"), WRITE);
    writing(
        hooks,
        streams,
        Methods.named("writeBytes", "writeChars").taking("java.lang.String"),
        WRITE);
    writing(
        hooks,
        channel,
        Methods.named("write", "truncate", "transferTo", "transferFrom", "map"),
        WRITE);
    writing(hooks, asynchronous, Methods.named("implWrite", "truncate"), WRITE);
    // It is native on older JDKs.
    hooks.hookCalls(Types.named("java.io.RandomAccessFile"), Methods.named("setLength"), WRITE);
    if (hooks.replaying()) {
      hooks.hook(When.ALWAYS, streams, Methods.named("setLength"), GUARD);
    }

    hooks.hook(When.IN_TASK, streams, Methods.named("close"), WRITE);
    hooks.hook(When.IN_TASK, channel, Methods.named("implCloseChannel"), WRITE);
    hooks.hook(When.IN_TASK, asynchronous, Methods.named("close"), WRITE);
  }

  private void changes(Declarations hooks) {
    writing(
        hooks,
        file,
        Methods.named(
            "delete",
            "deleteOnExit",
            "renameTo",
            "mkdir",
            "mkdirs",
            "createNewFile",
            "setLastModified",
            "setReadOnly",
            "setReadable",
            "setWritable",
            "setExecutable"),
        CHANGE);
    writing(
        hooks,
        provider,
        Methods.named(
            "delete",
            "deleteIfExists",
            "move",
            "copy",
            "createDirectory",
            "createLink",
            "createSymbolicLink"),
        CHANGE);
    // How it goes about it depends on the JDK and on what exists.
    hooks.hook(
        When.IN_TASK,
        Types.named("java.nio.file.Files"),
        Methods.named("createDirectories"),
        CHANGE);
    writing(hooks, views, Methods.named("setTimes", "setMode", "setOwners"), CHANGE);
    writing(
        hooks,
        Types.named(
            "sun.nio.fs.LinuxDosFileAttributeView",
            "sun.nio.fs.LinuxUserDefinedFileAttributeView",
            "sun.nio.fs.UnixUserDefinedFileAttributeView",
            "sun.nio.fs.WindowsFileAttributeViews$Dos"),
        Methods.named("setReadOnly", "setHidden", "setArchive", "setSystem", "write", "delete"),
        CHANGE);
    if (hooks.replaying()) {
      hooks.hook(
          When.ALWAYS,
          Types.named("sun.nio.fs.UnixSecureDirectoryStream"),
          Methods.named("deleteFile", "deleteDirectory", "move", "newByteChannel"),
          GUARD);
    }
  }

  /** In a replay, whatever the first hook leaves on its way to a real file meets the guard. */
  private static void writing(Declarations hooks, Types types, Methods methods, String hook) {
    hooks.hook(When.IN_TASK, types, methods, hook);
    if (hooks.replaying()) {
      hooks.hook(When.ALWAYS, types, methods, GUARD);
    }
  }
}
