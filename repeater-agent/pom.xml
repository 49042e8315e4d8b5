<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>repeater-agent-parent</artifactId>
  <description>The agent that runs inside an application.</description>
  <packaging>pom</packaging>

  <modules>
    <module>bridge</module>
    <module>api</module>
    <module>core</module>
    <module>dist</module>
  </modules>

  <properties>
    <java.release>8</java.release>
  </properties>
</project>
