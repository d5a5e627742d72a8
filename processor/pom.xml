<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.openshell4j</groupId>
    <artifactId>openshell4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>openshell4j-processor</artifactId>
  <name>openshell4j processor</name>
  <description>The annotation processor that writes the policy.</description>

  <properties>
    <module.name>io.github.openshell4j.processor</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-java-lint</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
