<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>e2e-tests</artifactId>
  <description>Tests of the built jars in forked JVMs, with real libraries and servers.</description>
  <packaging>pom</packaging>

  <modules>
    <module>harness</module>
    <module>jdbc</module>
    <module>weaver</module>
    <module>camunda</module>
    <module>agent</module>
    <module>clients</module>
    <module>kafka</module>
    <module>background</module>
    <module>servlet</module>
    <module>servlet-jakarta</module>
    <module>servlet-boot4</module>
    <module>safety</module>
    <module>product</module>
  </modules>
</project>
