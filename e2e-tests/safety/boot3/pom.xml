<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>e2e-safety</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>e2e-safety-boot3</artifactId>
  <description>The application's libraries on Spring Boot 3.</description>
  <packaging>pom</packaging>

  <properties>
    <boot.version>${spring-boot3.version}</boot.version>
  </properties>
</project>
