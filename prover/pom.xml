<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.openshell4j</groupId>
    <artifactId>openshell4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>openshell4j-prover</artifactId>
  <name>openshell4j prover</name>
  <description>Containment, comparison and admission of policies, proved with Z3.</description>

  <properties>
    <module.name>io.github.openshell4j.prover</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-core</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
    </dependency>
    <dependency>
      <groupId>dk.brics</groupId>
      <artifactId>automaton</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
