<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.synclab.workbench</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <!-- The Help menu shows the manual. -->
    <resources>
      <resource>
        <directory>${root}/docs</directory>
        <targetPath>docs</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <!-- For the unit tests only. -->
            <extraRequirements>
              <requirement>
                <type>eclipse-plugin</type>
                <id>org.synclab.mutex</id>
                <versionRange>0.0.0</versionRange>
              </requirement>
              <requirement>
                <type>eclipse-plugin</type>
                <id>org.synclab.rpc</id>
                <versionRange>0.0.0</versionRange>
              </requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
