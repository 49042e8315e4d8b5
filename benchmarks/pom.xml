<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Measures the product beside its baselines; scripts/bench runs it.</description>
  <packaging>pom</packaging>

  <modules>
    <module>reference-app</module>
    <module>runner</module>
  </modules>
</project>
