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

  <dependencies>
    <dependency>
      <groupId>org.synclab</groupId>
      <artifactId>org.synclab.mutex</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.synclab</groupId>
      <artifactId>org.synclab.rpc</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <!-- The Help menu shows the manual. -->
    <resources>
      <resource>
        <directory>${root}/docs</directory>
        <targetPath>docs</targetPath>
      </resource>
    </resources>
  </build>
</project>
