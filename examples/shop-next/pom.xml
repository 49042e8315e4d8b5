<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.repeater</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>shop-next</artifactId>
  <description>The shop after a refactoring that broke three things.</description>

  <properties>
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>../shop/src/main/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!--
            Exclusions apply to every root. This module's root is "src" and not "src/main/java", so
            that they drop the shop's version of each changed file and keep the one here.
          -->
          <compileSourceRoots>
            <root>${project.basedir}/../shop/src/main/java</root>
            <root>${project.basedir}/src</root>
          </compileSourceRoots>
          <excludes>
            <exclude>com/example/shop/customer/Statement.java</exclude>
            <exclude>com/example/shop/payment/Loyalty.java</exclude>
            <exclude>com/example/shop/pricing/Shipping.java</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
