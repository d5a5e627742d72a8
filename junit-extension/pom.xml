<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.openshell4j</groupId>
    <artifactId>openshell4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>openshell4j-junit-extension</artifactId>
  <name>openshell4j junit-extension</name>
  <description>@VerifyPolicy and policy assertions for JUnit.</description>

  <properties>
    <module.name>io.github.openshell4j.junit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-prover</artifactId>
    </dependency>

    <!-- The user's JUnit, 5 or 6, supplies these. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.openshell4j</groupId>
      <artifactId>openshell4j-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tests update policies of their own, and pass CI in where they mean it. -->
          <excludedEnvironmentVariables>CI</excludedEnvironmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
