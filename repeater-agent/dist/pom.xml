<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>repeater-agent-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>repeater-agent-dist</artifactId>
  <description>The one jar that an application is started with.</description>

  <properties>
    <not.plugins>repeater-agent-core,repeater-agent-api,repeater-agent-bridge,repeater-model</not.plugins>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-agent-core</artifactId>
      <version>${project.version}</version>
    </dependency>

    <!--
      The plugins, whose ids start with "repeater-plugin". Where several hook one method, the first
      listed is the outermost. A module that lists no plugin is seen by all of them.
    -->
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-plugin-servlet</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-plugin-servlet-jakarta</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-plugin-context</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.repeater</groupId>
      <artifactId>repeater-plugin-ambient</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>index-plugins</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeGroupIds>dev.repeater</includeGroupIds>
              <excludeArtifactIds>${not.plugins}</excludeArtifactIds>
              <prefix>plugins</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>,</pathSeparator>
              <stripVersion>true</stripVersion>
              <outputFile>${project.build.directory}/plugins.index</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>repeater-agent</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
              <descriptors>
                <descriptor>src/assembly/agent.xml</descriptor>
              </descriptors>
              <archive>
                <manifestEntries>
                  <Premain-Class>dev.repeater.agent.Premain</Premain-Class>
                  <Can-Retransform-Classes>true</Can-Retransform-Classes>
                  <Implementation-Version>${project.version}</Implementation-Version>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
