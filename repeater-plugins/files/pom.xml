<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater-plugins</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>repeater-plugin-files</artifactId>
  <description>Records what a call does to files, and replays it on scratch copies.</description>
</project>
