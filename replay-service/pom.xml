<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>replay-parent</artifactId>
  <description>The run loop, and the service that keeps its runs.</description>
  <packaging>pom</packaging>

  <modules>
    <module>engine</module>
    <module>service</module>
  </modules>
</project>
