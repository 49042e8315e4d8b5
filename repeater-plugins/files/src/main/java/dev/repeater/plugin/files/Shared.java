package dev.repeater.plugin.files;

/** What the hooks have in common. The agent builds each hook apart from the others. */
final class Shared {
  static final JdkFields FIELDS = new JdkFields();
  static final Locks LOCKS = new Locks();
  static final Temporaries TEMPORARIES = new Temporaries();
  static final Places PLACES = new Places(TEMPORARIES);
  static final Handles HANDLES = new Handles(PLACES);

  private Shared() {}
}
