<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.synclab.lab</artifactId>
  <packaging>eclipse-plugin</packaging>

  <!-- These tests run the built-in algorithms, whose own tests need this bundle. Maven allows no such cycle between
       modules, so the algorithms are compiled from source along with the tests. -->
  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <executions>
          <execution>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <skip>${skipTests}</skip>
          <parameters>true</parameters>
          <compileSourceRoots>
            <root>${project.basedir}/src-test</root>
            <root>${root}/bundles/org.synclab.mutex/src</root>
            <root>${root}/bundles/org.synclab.rpc/src</root>
          </compileSourceRoots>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.5</version>
        <configuration>
          <additionalClasspathElements combine.children="append">
            <element>${root}/bundles/org.synclab.mutex</element>
            <element>${root}/bundles/org.synclab.mutex/src</element>
            <element>${root}/bundles/org.synclab.rpc</element>
            <element>${root}/bundles/org.synclab.rpc/src</element>
          </additionalClasspathElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
