<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>record-service</artifactId>
  <description>Stores the recordings that agents send, and shows them masked.</description>

  <dependencies>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-storage</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-payload</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
