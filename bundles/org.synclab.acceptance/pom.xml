<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.synclab.acceptance</artifactId>
  <packaging>eclipse-plugin</packaging>

  <!-- Tests across bundles, and of the built product. This bundle is not shipped. -->
  <dependencies>
    <dependency>
      <groupId>org.synclab</groupId>
      <artifactId>product</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.5</version>
        <configuration>
          <systemPropertyVariables>
            <synclab.product>${synclab.product}</synclab.product>
            <synclab.launcher>${synclab.product}/synclab</synclab.launcher>
          </systemPropertyVariables>
          <environmentVariables>
            <SYNCLAB_HOME>${project.build.directory}/home</SYNCLAB_HOME>
            <!-- These processes end before the optimising compiler would pay off. -->
            <SYNCLAB_JAVA_OPTS>-XX:TieredStopAtLevel=1</SYNCLAB_JAVA_OPTS>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
