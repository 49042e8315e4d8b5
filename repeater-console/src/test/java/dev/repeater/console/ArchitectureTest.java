package dev.repeater.console;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String CONSOLE = "dev.repeater.console..";
  private static final String RECORD = "dev.repeater.record..";
  private static final String REPLAY = "dev.repeater.replay..";
  private static final String ENGINE = "dev.repeater.replay.engine..";
  private static final String DIFF = "dev.repeater.diff..";
  private static final String PAYLOAD = "dev.repeater.payload..";
  private static final String STORAGE = "dev.repeater.storage..";
  private static final String MODEL = "dev.repeater.model..";

  private static final JavaClasses SERVER =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.repeater");

  @Test
  void dependenciesPointDownAndServicesWithStateDoNotMeet() {
    layeredArchitecture()
        .consideringOnlyDependenciesInAnyPackage("dev.repeater..")
        .ensureAllClassesAreContainedInArchitecture()
        .layer(CONSOLE)
        .definedBy(CONSOLE)
        .layer(RECORD)
        .definedBy(RECORD)
        .layer(REPLAY)
        .definedBy(REPLAY)
        .layer(DIFF)
        .definedBy(DIFF)
        .layer(PAYLOAD)
        .definedBy(PAYLOAD)
        .layer(STORAGE)
        .definedBy(STORAGE)
        .layer(MODEL)
        .definedBy(MODEL)
        .whereLayer(RECORD)
        .mayOnlyAccessLayers(PAYLOAD, STORAGE, MODEL)
        .whereLayer(REPLAY)
        .mayOnlyAccessLayers(DIFF, PAYLOAD, STORAGE, MODEL)
        .whereLayer(DIFF)
        .mayOnlyAccessLayers(PAYLOAD, MODEL)
        .whereLayer(PAYLOAD)
        .mayOnlyAccessLayers(MODEL)
        .whereLayer(STORAGE)
        .mayOnlyAccessLayers(MODEL)
        .whereLayer(MODEL)
        .mayNotAccessAnyLayer()
        .check(SERVER);
  }

  @Test
  void onlyTheConsoleKnowsSpring() {
    noClasses()
        .that()
        .resideOutsideOfPackage(CONSOLE)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.springframework..")
        .check(SERVER);
  }

  @Test
  void theComparisonAndTheReplayEngineUseNeitherStorageNorIo() {
    for (String pure : new String[] {DIFF, ENGINE}) {
      noClasses()
          .that()
          .resideInAPackage(pure)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              STORAGE,
              "java.io..",
              "java.net..",
              "java.nio.file..",
              "java.nio.channels..",
              "java.sql..")
          .check(SERVER);
    }
  }

  @Test
  void servicesSeeThePortsAndNoAdapter() {
    noClasses()
        .that()
        .resideInAnyPackage(RECORD, REPLAY)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.repeater.storage.lucene..",
            "dev.repeater.storage.embedded..",
            "org.apache.lucene..",
            "org.h2..")
        .check(SERVER);
  }
}
