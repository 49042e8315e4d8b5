<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>repeater-plugins</artifactId>
  <description>One small module for each library that the agent records and mocks.</description>
  <packaging>pom</packaging>

  <modules>
    <module>ambient</module>
    <module>servlet</module>
    <module>servlet-jakarta</module>
    <module>context</module>
    <module>outbound</module>
    <module>files</module>
    <module>jdbc</module>
    <module>mybatis</module>
    <module>background</module>
  </modules>

  <properties>
    <java.release>8</java.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-agent-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
